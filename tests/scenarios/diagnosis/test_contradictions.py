"""Ops that contradict each other are reported first, and need no referee."""

import pytest

from dicechess_scenarios._reports import diagnosis_lines
from tests.scenarios.diagnosis.engines import about, by_op, diagnosed

STRICT, LAX = ["no-en-passant"], ["en-passant-by-latecomer"]


@pytest.mark.parametrize(
    ("faults", "words"),
    [
        ({"moves": [], "turns": STRICT}, 'but no turn in "turns" begins with it.'),
        ({"moves": STRICT, "turns": []}, 'but its first move is not in "moves".'),
        ({"turns": LAX, "apply": []}, 'but "apply" refuses it.'),
        ({"turns": STRICT, "apply": []}, 'but "turns" lacks it.'),
        ({"moves": STRICT, "apply": []}, 'but "moves" lacks its start.'),
    ],
)
def test_each_kind_is_said_first_with_its_position(faults, words):
    found = diagnosed(by_op(**faults), about("en-passant"))
    assert any(example.observed.endswith(words) for example in found.contradictions)
    lines = [line.text for line in diagnosis_lines(found)]
    assert lines[0] == "The engine contradicts itself"
    assert found.contradictions[0].dfen in lines[3]


def test_an_engine_that_is_wrong_in_every_op_alike_contradicts_nothing():
    engine = by_op(moves=STRICT, turns=STRICT, apply=STRICT)
    assert diagnosed(engine, about("en-passant")).contradictions == ()


def test_an_apply_that_trusts_its_caller_contradicts_nothing():
    engine = by_op(moves=STRICT, turns=STRICT, apply=["turn-may-stop-early", "no-maximum-rule"])
    assert diagnosed(engine, about("en-passant")).contradictions == ()
