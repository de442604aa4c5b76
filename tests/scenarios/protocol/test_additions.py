"""An engine written for the first release does not fail on questions that came later."""

import pytest

from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._protocol import OutsideEngine
from tests.scenarios.protocol.engines import LONE_PAWN, python
from tests.scenarios.samples import CASTLING, START

ENGINE = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    op, pawn = request["op"], "/P7/4K3" in request["dfen"]
    if op == "moves" and "variant" not in request:
        reply = {"moves": ["a2a3", "a2a4"]}
    elif op in ("turns", "apply"):
        reply = {"unsupported": True}
    else:
        reply = eval(sys.argv[1])
    print(json.dumps({"id": request["id"], **reply}), flush=True)
"""
ODDS = {"fen": START, "expectedCaptureRolls": 0}
PERFT = {"fen": START, "expectedPerft": {"1": 11245}}
LATER = [
    ODDS,
    PERFT,
    {"variant": "dice960", "fen": CASTLING, "expectedMoves": ["e1h1"]},
    {"fen": CASTLING, "legalTurns": ["e1g1"]},
]


def check(otherwise, *scenarios):
    with OutsideEngine(python("-c", ENGINE, otherwise)) as engine:
        return [check_against(engine, scenario_from_dict(data)) for data in scenarios]


@pytest.mark.parametrize(
    ("otherwise", "told"),
    [
        ("{'error': 'unknown op'}", "unknown op"),
        ("{}[op]", "exited with status 1"),
        ("{'hello': 1}", "the reply needs"),
    ],
)
def test_a_question_that_the_engine_never_heard_of_is_skipped_with_the_reason(otherwise, told):
    *later, old = check(otherwise, *LATER, *LATER, LONE_PAWN)
    assert all(result.status == "skipped" and told in result.skip_reason for result in later)
    assert old.status == "passed"


def test_a_classical_perft_is_not_taken_for_one_over_whole_turns():
    (result,) = check("{'perft': 7 if pawn else 20}", PERFT)
    assert (result.status, "as in classical chess" in result.skip_reason) == ("skipped", True)


@pytest.mark.parametrize("wrongly", ["{'captureRolls': 3}", "{'error': 'too hard'}", "1 / 0"])
def test_an_engine_that_knows_the_question_is_held_to_it(wrongly):
    results = check(f"{{'captureRolls': 0}} if pawn else {wrongly}", ODDS, ODDS)
    assert [result.status for result in results] == ["failed", "failed"]
