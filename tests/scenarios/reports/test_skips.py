"""What the report says of the questions that an engine turned down."""

import pytest

from dicechess_scenarios import Result, scenario_from_dict
from dicechess_scenarios._reports.saved_report import read_result
from dicechess_scenarios._reports.skips import skip_lines

MATE = scenario_from_dict(
    {"variant": "classic", "fen": "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "expectedMoves": []}
)
NO_PERFT = Result(MATE, "skipped", skip_reasons=("no perft",))
NO_OUTCOME = Result(MATE, "skipped", skip_reasons=("no outcome",))
ANSWERED = Result(MATE, "passed", checked=("expectedMoves",))


@pytest.mark.parametrize(
    ("results", "reasons"),
    [
        ([NO_PERFT, NO_OUTCOME], ["2 scenarios: the engine does not play classical chess"]),
        ([NO_PERFT, NO_OUTCOME, ANSWERED], ["1 scenario: no perft", "1 scenario: no outcome"]),
        ([NO_PERFT], ["1 scenario: no perft"]),
    ],
    ids=["all turned down", "one answered", "only one op asked"],
)
def test_an_engine_that_plays_no_classical_chess_is_told_so_once(results, reasons):
    lines = [line.text for line in skip_lines(results) if line.text.startswith("Not checked")]
    assert lines == [f"Not checked in {reason}" for reason in reasons]


def test_a_reason_is_counted_whole_whatever_its_punctuation():
    both = Result(MATE, "skipped", skip_reasons=("no perft; too slow", "no outcome"))
    lines = [line.text for line in skip_lines([both, NO_OUTCOME, ANSWERED])]
    assert lines[:2] == [
        "Not checked in 2 scenarios: no outcome",
        "Not checked in 1 scenario: no perft; too slow",
    ]


def test_a_report_of_version_1_keeps_its_one_reason():
    result = read_result({"status": "skipped", "skipReason": "no perft"}, MATE)
    assert result.skip_reasons == ("no perft",)
