"""The recorded answers of two public engines, whose causes are known from their source."""

import json
from unittest.mock import patch

import pytest

from dicechess_scenarios._checking import check_against
from dicechess_scenarios._diagnosis import diagnose
from dicechess_scenarios._faults import DIFFERENCES
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._reports.diagnosis import diagnosis_data, diagnosis_lines
from tests.scenarios.diagnosis.engines import names
from tests.scenarios.diagnosis.recorded import recorded_command
from tests.scenarios.faults.bundled import bundled

A_PLAY = {
    "en-passant-by-latecomer",
    "only-immediate-king-capture-exempt",
    "king-capture-promotes",
    "maximum-looks-past-king-capture",
}
A_BOOKKEEPING = {"move-number-counts-micro-moves", "only-capturable-targets-written"}
B = {
    "castling-without-rook-die",
    "castling-keeps-rook-die",
    "en-passant-first-move-only",
    "next-move-clears-own-target",
    "en-passant-reads-last-target",
    "promotion-to-queen-only",
    "king-taker-becomes-queen",
    "only-immediate-king-capture-exempt",
}


def diagnosed(name):
    with EngineClient.for_command(recorded_command(name)) as engine:
        results = [check_against(engine, scenario) for scenario in bundled("")]
        return diagnose(results, engine)


@pytest.fixture(scope="module")
def a():
    return diagnosed("a")


def test_every_failure_of_a_has_its_cause_and_play_comes_before_bookkeeping(a):
    assert a.unexplained_ids == ()
    assert 0 < len(a.only_bookkeeping) < a.failures
    assert {fault.name for fault in a.faults[:4]} == A_PLAY
    assert {fault.name for fault in a.faults[4:]} == A_BOOKKEEPING
    assert [cause.bookkeeping for cause in a.causes] == [False] * 4 + [True] * 2


def test_every_failure_of_b_has_its_cause():
    b = diagnosed("b")
    assert (b.unexplained_ids, names(b)) == ((), B)


def test_a_cause_that_has_no_name_is_left_and_nothing_is_accused_in_its_place():
    unnamed = "maximum-looks-past-king-capture"
    with patch.dict(
        DIFFERENCES, {n: f for n, f in DIFFERENCES.items() if n != unnamed}, clear=True
    ):
        found = diagnosed("a")
    assert names(found) == A_PLAY - {unnamed} | A_BOOKKEEPING
    assert 0 < len(found.unexplained_ids) < found.failures / 10


def test_the_data_names_each_cause_with_its_failures_and_example(a):
    data = json.loads(json.dumps(diagnosis_data(a)))
    latecomer = next(f for f in data["faults"] if f["name"] == "en-passant-by-latecomer")
    assert latecomer["failures"] == len(latecomer["scenarios"]) > 0
    assert latecomer["example"]["dfen"] == "4k3/8/8/1p6/2P5/8/8/4K3 w - b6 0 5 PP"
    assert latecomer["example"]["deed"] == "The engine allows c4c5 c5b6."
    assert data["unexplained"] == []


def test_the_text_names_every_cause_and_only_a_verbose_one_draws_them_all(a):
    short, verbose = ("\n".join(line.text for line in diagnosis_lines(a, v)) for v in (False, True))
    assert all(cause.fault.name in short and cause.example.dfen in short for cause in a.causes)
    assert 0 < short.count("a b c d e f g h") < verbose.count("a b c d e f g h") == len(a.causes)
