"""The client records each request, asks nothing twice, and decides when to give up."""

import tracemalloc
from contextlib import suppress

import pytest

from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._model import EngineError, UnsupportedError
from dicechess_scenarios._protocol import EngineClient, limits
from tests.scenarios.protocol.engines import LONE_PAWN, Canned, python
from tests.scenarios.samples import CASTLING, START

CRASH, HANG = (EngineError("no reply", "{}", kind=kind) for kind in ("crash", "timeout"))


def position(number):
    return f"4k3/8/8/8/8/8/P7/4K3 w - - 1 {number} P"


def ask_moves(client, count, **options):
    for number in range(1, count + 1):
        with suppress(EngineError, UnsupportedError):
            client.about(position(number), **options).moves()


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ({"moves": ["a2a3"]}, "answered"),
        ({"unsupported": True}, "declined"),
        ({"error": "no"}, "error"),
        ({"moves": ["a2a3", "a2a3"]}, "error"),
        (CRASH, "crash"),
        (HANG, "timeout"),
    ],
)
def test_each_request_is_recorded_under_its_game_and_op(reply, status):
    client = EngineClient(Canned(moves=reply))
    ask_moves(client, 2)
    ask_moves(client, 1, variant="dice960")
    assert client.log.counts == {("dice", "moves"): {status: 2}, ("dice960", "moves"): {status: 1}}
    assert client.log.find({"op": "moves", "dfen": position(2)}).status == status


def test_refusing_a_turn_is_an_answer():
    client = EngineClient(Canned(apply={"error": "illegal"}))
    assert client.about(position(1)).apply("a2a5") is None
    assert client.log.counts == {("dice", "apply"): {"answered": 1}}


@pytest.mark.parametrize(
    ("reply", "sent"), [({"moves": []}, 1), ({"unsupported": True}, 1), (CRASH, 2)]
)
def test_only_a_question_that_failed_is_sent_again(reply, sent):
    client = EngineClient(engine := Canned(moves=reply))
    ask_moves(client, 1)
    ask_moves(client, 1, optional=True)
    assert len(engine.asked) == sent


def test_the_log_stops_growing_but_keeps_counting(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LOGGED_ITEMS", 200)
    client = EngineClient.for_object(lambda dfen: ["a2a3", "a2a4"])
    ask_moves(client, 1)
    tracemalloc.start()
    ask_moves(client, 2_000)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 300_000  # keeping every exchange takes over a megabyte
    assert client.log.count("dice", "moves", "answered") == 2_000


@pytest.mark.parametrize("optional", [True, False])
def test_an_op_that_is_always_declined_is_dropped_unless_a_scenario_needs_it(optional):
    ask_moves(EngineClient(engine := Canned()), 100, optional=optional)
    assert (len(engine.asked) < 100) == optional


def test_an_op_that_was_answered_once_is_not_dropped_for_declining():
    client = EngineClient(engine := Canned(moves={"moves": []}))
    ask_moves(client, 1)
    engine.replies.clear()
    ask_moves(client, 100, optional=True)
    assert len(engine.asked) == 100


def test_lost_time_stops_optional_questions_but_never_a_scenarios():
    client = EngineClient(engine := Canned(moves=HANG), patience=0)
    ask_moves(client, 1)
    assert not client.is_out_of_patience
    ask_moves(client, 10, optional=True)
    assert (len(engine.asked), client.is_out_of_patience) == (2, True)
    engine.replies["moves"] = {"moves": LONE_PAWN["expectedMoves"]}
    assert check_against(client, scenario_from_dict(LONE_PAWN)).status == "passed"


SCRIPT = """
import json, sys
for request in map(json.loads, sys.stdin):
    if request["op"] in ("turns", "apply"):
        reply = {"unsupported": True}
    else:
        reply = eval(sys.argv[1])
    print(json.dumps({"id": request["id"], **reply}), flush=True)
"""


@pytest.mark.parametrize("reply", ["{'error': 'unknown op'}", "1 / 0", "{'hello': 1}"])
def test_only_declining_skips_a_question_whatever_its_op_or_game(reply):
    scenarios = [
        {"fen": START, "expectedCaptureRolls": 0},
        {"fen": START, "expectedPerft": {"1": 11245}},
        {"variant": "dice960", "fen": CASTLING, "expectedMoves": ["e1h1"]},
        {"fen": CASTLING, "legalTurns": ["e1g1"]},  # which falls back on "results"
    ]
    with EngineClient.for_command(python("-c", SCRIPT, reply)) as client:
        results = [check_against(client, scenario_from_dict(data)) for data in scenarios]
    assert [result.status for result in results] == ["failed"] * 4


def test_an_engine_that_uses_up_its_list_of_moves_does_not_change_the_log():
    class Engine:
        def apply(self, dfen, turn):
            return position(2) if turn and turn.pop() else None

    answers = EngineClient.for_object(Engine()).about(position(1))
    assert answers.apply("a2a3") == position(2)
    assert answers.apply("") is None
