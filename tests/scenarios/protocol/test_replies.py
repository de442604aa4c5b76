"""What is asked of an engine, and what its replies are taken to mean."""

import pytest

from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking.check import check_against
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._protocol import limits as _limits
from tests.scenarios.protocol.engines import LONE_PAWN, Canned
from tests.scenarios.samples import CASTLING, DROPPED_RIGHT, START

PAWN, PASS = LONE_PAWN["fen"], f"{START} BQK"
CASTLED = "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"


def test_the_position_is_sent_with_the_right_that_reading_drops():
    seen = []
    scenario = scenario_from_dict({"fen": DROPPED_RIGHT["fen"], "expectedMoves": []})
    check_against(EngineClient.for_object(lambda dfen: seen.append(dfen) or []), scenario)
    assert seen == [DROPPED_RIGHT["fen"]] != [scenario.dfen]


def test_the_variant_is_sent_only_when_it_is_classic():
    engine = Canned(moves={"moves": []})
    EngineClient(engine).about(START, "dice").moves()
    EngineClient(engine).about(START, "classic").moves()
    assert [question.get("variant") for question in engine.asked] == [None, "classic"]


def test_first_moves_alone_pass_a_scenario_in_part():
    engine = Canned(moves={"moves": ["a2a4", "a2a3"]})
    result = engine.check(PAWN, expectedMoves=["a2a3", "a2a4"], illegalTurns=["a2a5"])
    assert (result.status, result.passed_in_part) == ("skipped", True)
    assert (result.checked, result.unchecked) == (("expectedMoves",), ("illegalTurns",))


def test_one_list_of_turns_answers_turns_counts_and_chosen_turns():
    engine = Canned(turns={"turns": [["a2a3"], ["a2a5"]]})
    result = engine.check(
        PAWN,
        expectedTurns=["a2a3", "a2a4"],
        expectedTurnCount=3,
        legalTurns=["a2a4"],
        illegalTurns=["a2a5"],
    )
    assert [(d.field, d.actual) for d in result.differences] == [
        ("expectedTurns", "illegal"),
        ("expectedTurns", "legal"),
        ("expectedTurnCount", 2),
        ("legalTurns", "illegal"),
        ("illegalTurns", "legal"),
    ]
    assert len(engine.asked) == 1


@pytest.mark.parametrize("turns", [[], [[]]])
def test_a_pass_is_no_turns_or_one_empty_turn(turns):
    engine = Canned(turns={"turns": turns})
    passes = engine.check(PASS, expectedTurns=[], expectedTurnCount=0, legalTurns=[""])
    assert passes.status == "passed"
    assert engine.check(PAWN, illegalTurns=[""]).unexpected == ("",)


def test_a_pass_among_other_turns_is_unexpected():
    engine = Canned(turns={"turns": [[], ["a2a3"], ["a2a4"]]})
    assert engine.check(PAWN, expectedTurns=["a2a3", "a2a4"]).unexpected == ("",)


def test_a_pass_is_applied_as_an_empty_list():
    after = START.replace(" w ", " b ")
    engine = Canned(apply={"dfen": after})
    assert engine.check(PASS, expectedResults={"": after}).status == "passed"
    assert engine.asked == [{"op": "apply", "dfen": PASS, "turn": []}]


@pytest.mark.parametrize(
    ("turns", "cause"), [([["a2a3"], ["a2a3"]], "duplicate: a2a3"), (["a2a3"], "must be a list")]
)
def test_a_bad_list_of_turns_is_a_failure(turns, cause):
    assert cause in Canned(turns={"turns": turns}).check(PAWN, expectedTurnCount=1).error.cause


def test_without_turns_an_error_from_apply_means_illegal():
    engine = Canned(apply={"error": "not like that"})
    (difference,) = engine.check(PAWN, legalTurns=["a2a3"]).differences
    assert difference.message.endswith("(the engine said: not like that)")


def test_an_apply_that_refuses_everything_does_not_pass_illegal_turns():
    result = Canned(apply={"error": "no"}).check(PAWN, illegalTurns=["a2a5"])
    assert (result.status, result.checked) == ("failed", ())
    assert "refuses legal turns too, such as a2a" in result.error.cause


@pytest.mark.parametrize("turns", [[], [[]], {}])
def test_an_empty_list_of_turns_does_not_pass_illegal_turns(turns):
    result = Canned(turns={"turns": turns}).check(PAWN, illegalTurns=["a2a3", "a2a5"])
    assert (result.status, result.checked) == ("failed", ())
    assert result.error.cause == '"turns" lists no turn at all, though a2a4 is legal'


@pytest.mark.parametrize(
    ("dfen", "fields"),
    [
        (PASS, {}),
        (PAWN, {"illegalTurns": ["a2a3", "a2a4"]}),
        (PAWN, {"expectedMoves": []}),
        (PAWN, {"expectedTurns": []}),
        (PAWN, {"expectedTurnCount": 0}),
        (PAWN, {"legalTurns": [""]}),
    ],
)
def test_an_empty_list_of_turns_passes_where_the_rules_or_the_scenario_leave_none(dfen, fields):
    engine = Canned(moves={"moves": []}, turns={"turns": []})
    assert engine.check(dfen, **{"illegalTurns": ["a2a5"]} | fields).status == "passed"


@pytest.mark.parametrize(
    ("count", "status"),
    [({"count": 3376}, "passed"), ({"count": 1}, "failed"), ({"error": "what?"}, "failed")],
)
def test_too_many_turns_are_counted_and_never_listed(count, status, monkeypatch):
    monkeypatch.setattr(_limits, "MAX_LISTED_TURNS", 100)
    engine = Canned(count=count, apply={"dfen": START})
    result = engine.check(f"{START} PPP", expectedTurnCount=3376, legalTurns=["a2a3 b2b3 c2c3"])
    assert result.status == status
    assert engine.asked[0]["op"] == "count"
    assert "turns" not in [question["op"] for question in engine.asked]


def test_a_result_may_be_spelt_in_any_way():
    fen, turn = "r3k2r/8/8/8/8/8/PP6/4K3 w kq - 0 1 PP", "a2a4 b2b4"
    engine = Canned(apply={"dfen": " r3k2r/44/8/8/PP6/8/8/4K3  b qk b3a3 0 1 - "})
    results = {turn: "r3k2r/8/8/8/PP6/8/8/4K3 b kq a3b3 0 1"}
    assert engine.check(fen, expectedResults=results).status == "passed"


@pytest.mark.parametrize(
    ("given", "rule"),
    [
        ("4k3/8/8/8/8/8/8/5RK1 b K - 1 1", "castling"),
        ("4k3/8/8/8/8/8/8/5RK1 b - e3 1 1", "en-passant"),
        ("4k3/8/8/8/8/8/8/5RK1 b - - 1 0", "clocks"),
        ("4k3/8/8/8/8/8/8/5RK1 b - - 1 1 r", "dfen"),
        ("4k3/8/8/8/8/8/8/4KRK1 b - - 1 1", "castling"),
        ("4k3/8/8/8/8/8/8/5RK1 b - - 1", "clocks"),
    ],
)
def test_a_mistake_in_a_result_is_not_fixed_by_reading_it(given, rule):
    result = Canned(apply={"dfen": given}).check(CASTLING, expectedResults={"e1g1": CASTLED})
    assert [(d.actual, d.rule) for d in result.differences] == [(given, rule)]


@pytest.mark.parametrize("none", ["", None, False])
def test_an_empty_error_is_no_error(none):
    engine = Canned(apply={"dfen": CASTLED, "error": none}, moves={"moves": [], "error": none})
    assert engine.check(PAWN, illegalTurns=["a2a5"]).unexpected == ("a2a5",)
    assert engine.check(CASTLING, expectedResults={"e1g1": CASTLED}).status == "passed"
    assert engine.check(PASS, expectedMoves=[]).status == "passed"


@pytest.mark.parametrize("expectation", ["legalTurns", "illegalTurns"])
@pytest.mark.parametrize("reply", [{"error": ""}, {"error": "", "dfen": ""}])
def test_a_reply_that_says_nothing_neither_allows_nor_refuses(expectation, reply):
    result = Canned(apply=reply).check(PAWN, **{expectation: ["a2a3"]})
    assert "an empty error is no error" in result.error.cause


def test_a_python_engine_may_refuse_without_a_word():
    class Curt:
        def apply(self, dfen, turn):
            if turn == ["a2a5"]:
                raise ValueError
            return dfen

    scenario = scenario_from_dict({"fen": PAWN, "illegalTurns": ["a2a5"]})
    assert check_against(EngineClient.for_object(Curt()), scenario).status == "passed"


def test_missing_clocks_are_not_filled_in():
    after = "4k3/8/8/8/8/P7/8/4K3 b - -"
    result = Canned(apply={"dfen": after}).check(PAWN, expectedResults={"a2a3": f"{after} 0 1"})
    (difference,) = result.differences
    assert (difference.actual, difference.bookkeeping) == (after, ("clock", "move-number"))
    assert "half-move clock none where the scenario has 0" in difference.message


def test_a_wrong_count_comes_with_the_turns_that_differ():
    engine = Canned(turns={"turns": [["a2a3"], ["a2a5"], ["a2b3"]]})
    (difference,) = engine.check(PAWN, expectedTurnCount=2).differences
    assert (difference.missing_turns, difference.unexpected_turns) == (("a2a4",), ("a2a5", "a2b3"))


@pytest.mark.parametrize(
    ("fen", "move", "rule"),
    [
        ("4k3/8/8/1pP5/8/8/8/4K3 w - b6 0 5 P", "c5b6", "en-passant"),
        ("7k/1P6/8/8/8/8/8/K7 w - - 0 1 PN", "b7b8n", "promotion"),
        (CASTLING, "e1g1", "castling"),
        (PAWN, "a2a3", "movement"),
    ],
)
def test_a_missing_move_is_put_under_the_rule_that_makes_it_legal(fen, move, rule):
    (difference,) = Canned(moves={"moves": []}).check(fen, expectedMoves=[move]).differences
    assert difference.rule == rule
