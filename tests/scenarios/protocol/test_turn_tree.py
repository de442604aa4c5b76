"""A prefix tree is as good a reply to ``turns`` as a list."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from dicechess_scenarios._model import EngineError
from dicechess_scenarios._protocol.answers import parse_answer
from dicechess_scenarios._protocol.messages import Reply, RequestKind
from tests.studio.command_line import dicechess

ENGINE = shlex.join([sys.executable, str(Path(__file__).with_name("tree_engine.py"))])


def turns(tree):
    return list(parse_answer(Reply({"turns": tree}, ""), RequestKind("dice", "turns")))


def test_each_path_to_a_leaf_is_a_turn():
    assert turns({"e2e4": {"g1f3": {}, "B1C3": {}}, "a2a3": {}}) == [
        "e2e4 g1f3",
        "e2e4 b1c3",
        "a2a3",
    ]
    assert turns({}) == []


@pytest.mark.parametrize(
    ("tree", "cause"),
    [
        ({"e2e4": None}, "null after e2e4"),
        ({"e2e4": {}, "E2E4": {}}, "duplicate"),
        (json.loads('{"a1a2":' * 200 + "{}" + "}" * 200), "deeper"),
    ],
)
def test_a_malformed_tree_is_an_error(tree, cause):
    with pytest.raises(EngineError, match=cause):
        turns(tree)


@pytest.mark.parametrize(("count", "status"), [(7, 0), (8, 1)])
def test_an_engine_that_answers_with_trees_is_checked(tmp_path, count, status):
    suite = tmp_path / "suite.json"
    fen = "k7/5P2/8/8/8/8/8/6K1 w - - 0 1 PB"
    suite.write_text(json.dumps([{"fen": fen, "expectedTurnCount": count}]))
    assert dicechess("check", suite, "--engine", ENGINE).status == status
