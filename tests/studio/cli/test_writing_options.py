"""Every option that writes, pointed at a file that it did not write: the file survives."""

import json
import random
from pathlib import Path

import pytest

from tests.scenarios.protocol.engines import LONE_PAWN, faulty
from tests.scenarios.samples import CASTLE, WRONG, write_suite
from tests.studio.command_line import dicechess

FAULTY = ("--engine", faulty("no-castling"))
WRITERS = {  # the file's name goes last
    "known": ("check", "suite.json", "--update-known", "--known-failures"),
    "house-rules": ("check", "suite.json", *FAULTY, "--write-house-rules"),
    "export": ("export", "suite.json", "--out"),
    "hunt": ("hunt", *FAULTY, "--positions=50", "--out"),
    "import": ("import", "positions.txt", "--out"),
    "coverage": ("coverage", "suite.json", "--out"),
    "arena": ("arena", "random", "random", "--games=1", "--jobs=1", "--record"),
    "build": ("build", "suite.json", "--out"),
    "pages": ("build", "suite.json", "--pages"),
}
OUTPUTS = {
    "known": '{"format": "dicechess-known-failures", "version": 2}\n',
    "house-rules": '{"title": "Ours", "differences": []}\n',
    "export": '{"version": 1, "op": "moves", "expect": {"moves": []}}\n',
    "arena": '{"white": "random", "black": "random", "turns": []}\n',
    "suite": json.dumps([CASTLE]),
}
FOREIGN = [
    "# Notes\n\nBuy more dice.\n",
    "# Only a heading\n",
    "// only a comment\n",
    "pytest\nruff\n",
    "wrong\nis what the reviewer said.\n",
    '{"name": "engine", "version": "1.0.0"}',
    '{"title": "A book", "description": "On dice"}',
    '{"version": 1}',
    '{"version": 2, "failures": [1, 2]}',
    '{"event": "start"}\n{"event": "stop"}\n',
    OUTPUTS["export"] + "and my notes on it\n",
    "[1, 2, 3]",
    "a,b\n1,2\n",
    "\x89PNG\r\n\x1a\n\0\0",
]
SUFFIXES = (".json", ".jsonl", ".txt", ".md", "")


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_suite(Path("suite.json"), CASTLE, WRONG)
    Path("positions.txt").write_text(LONE_PAWN["fen"])


@pytest.mark.parametrize("writer", WRITERS)
def test_a_file_of_another_kind_is_refused_and_left_alone(writer):
    own = "suite" if writer in ("hunt", "import", "coverage") else writer
    contents = [*FOREIGN, *(text for kind, text in OUTPUTS.items() if kind != own)]
    draw = random.Random(writer)
    for text in draw.sample(contents, 1) if writer in ("build", "pages") else contents:
        target, content = Path(f"mine{draw.choice(SUFFIXES)}"), text.encode("latin-1")
        target.write_bytes(content)
        status, _, err = dicechess(*WRITERS[writer], target)
        assert (status, target.name in err, target.read_bytes()) == (2, True, content), target


def test_curated_house_rules_only_gain_differences():
    curated = """// Agreed at the club.
{
  "description": "Do not edit alone",
  "_owner": "the committee",
  "differences": [
    "Promotion to queen only" // since the first season
  ],
  "ignore": "clock"
}
"""
    Path("ours.json").write_text(curated)
    bundled = ("check", "dicechess-bundled/movegen/castling.json", *FAULTY)
    for _ in range(2):
        dicechess(*bundled, "--write-house-rules", "ours.json")
        assert Path("ours.json").read_text() == curated.replace(
            'only" // since the first season\n',
            'only", // since the first season\n    "no-castling"\n',
        )


def test_games_are_added_to_a_record_whose_last_line_is_not_ended():
    Path("games.jsonl").write_text(OUTPUTS["arena"].strip())
    for _ in range(2):
        assert dicechess(*WRITERS["arena"], "games.jsonl").status == 0
    assert len(list(map(json.loads, Path("games.jsonl").read_text().splitlines()))) == 3
