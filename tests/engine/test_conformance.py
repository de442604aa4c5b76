"""1,500 positions whose answers an independent implementation computed."""

import hashlib
import json
from pathlib import Path

import pytest

from dicechess import Position

LINES = (Path(__file__).parent / "data" / "conformance.jsonl").read_text().splitlines()
BATCH = 100


def digest(lines):
    return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()[:16]


def answers(dfen):
    position = Position.from_dfen(dfen)
    turns = {turn.uci(): turn for turn in position.legal_turns()}
    return {
        "dfen": position.dfen(),
        "moves": sorted(move.uci() for move in position.legal_moves()),
        "turnCount": position.count_turns(),
        "turnsDigest": digest(turns),
        "resultsDigest": digest(f"{uci}={turn.position.dfen()}" for uci, turn in turns.items()),
    }


@pytest.mark.parametrize("first", range(0, 1500, BATCH))
def test_moves_turns_and_results_match_the_independent_answers(first):
    for number in range(first, first + BATCH):
        expected = json.loads(LINES[number])
        assert answers(expected["dfen"]) == expected, f"line {number + 1}"
