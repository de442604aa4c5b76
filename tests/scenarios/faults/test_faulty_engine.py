"""``dicechess engine --fault NAME``."""

import io
import json

import pytest

from tests.studio.command_line import dicechess

BOTH_WINGS = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1 RK"


@pytest.fixture
def engine(monkeypatch):
    def run(faults, *requests):
        text = "\n".join(json.dumps({"id": 1, "dfen": BOTH_WINGS, **each}) for each in requests)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return dicechess("engine", *(f"--fault={name}" for name in faults))

    return run


def replies(run):
    return [json.loads(line) for line in run.out.splitlines()]


def test_every_named_fault_is_on(engine):
    moves, turns, results, short, long = replies(
        engine(
            ["no-long-castling", "castling-leaves-rook"],
            {"op": "moves"},
            {"op": "turns"},
            {"op": "results"},
            {"op": "apply", "turn": ["e1g1"]},
            {"op": "apply", "turn": ["e1c1"]},
        )
    )
    assert {"e1g1", "e1c1"} & set(moves["moves"]) == {"e1g1"}
    assert [result["turn"] for result in results["results"]] == turns["turns"]
    assert {"turn": ["e1g1"], "dfen": short["dfen"]} in results["results"]
    assert short["dfen"].startswith("4k3/8/8/8/8/8/8/R5KR b")
    assert long["error"] == "the turn is not legal"


def test_other_questions_are_declined_and_bad_ones_get_an_error(engine):
    requests = {"op": "count"}, {"op": "moves", "variant": "classic"}, {"op": "moves", "dfen": "x"}
    count, classic, bad = replies(engine(["no-castling"], *requests))
    assert count == classic == {"id": 1, "unsupported": True}
    assert "ends too soon" in bad["error"]


def test_an_unknown_fault_is_refused_with_the_nearest_name(engine):
    run = engine(["no-castling", "no-long-casteling"], {"op": "moves"})
    assert (run.status, run.out) == (2, "")
    assert "did you mean no-long-castling?" in run.err
