"""Ordinary and Chess960 positions whose answers an independent implementation computed."""

import hashlib
import json
from pathlib import Path

import pytest

from dicechess import Position

DATA = Path(__file__).parent / "data"
SIZES = {"conformance": 1500, "chess960": 600}
BATCH = 100


def digest(lines):
    return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()[:16]


def answers(dfen, chess960):
    position = Position.from_dfen(dfen, chess960=chess960)
    turns = {turn.uci(): turn for turn in position.legal_turns()}
    return {
        "dfen": position.dfen(),
        "moves": sorted(move.uci() for move in position.legal_moves()),
        "turnCount": position.count_turns(),
        "turnsDigest": digest(turns),
        "resultsDigest": digest(f"{uci}={turn.position.dfen()}" for uci, turn in turns.items()),
    }


@pytest.mark.parametrize(
    ("name", "first"), [(name, first) for name in SIZES for first in range(0, SIZES[name], BATCH)]
)
def test_moves_turns_and_results_match_the_independent_answers(name, first):
    lines = (DATA / f"{name}.jsonl").read_text().splitlines()
    for number in range(first, first + BATCH):
        expected = json.loads(lines[number])
        assert answers(expected["dfen"], name == "chess960") == expected, f"line {number + 1}"
