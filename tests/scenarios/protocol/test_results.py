"""An engine that says only where its turns lead."""

import pytest

from dicechess import Position
from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._house_rules import HouseRules, games_of
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._reports.skips import skip_lines
from dicechess_scenarios._suites import scenario_in
from tests.scenarios.protocol.engines import LONE_PAWN
from tests.scenarios.samples import CASTLING, START, WRONG

CASTLED = "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"
EVERYTHING = {
    "fen": CASTLING,
    "expectedMoves": [move.uci() for move in Position.from_dfen(CASTLING).legal_moves()],
    "legalTurns": ["e1g1"],
    "illegalTurns": ["e1d1"],
    "expectedResults": {"e1g1": CASTLED},
}


def check(data, change=lambda dfen: dfen, *, with_turns=False, ignore=()):
    class Engine:
        def results(self, dfen):
            turns = Position.from_dfen(dfen).legal_turns()
            changed = {turn.uci(): change(turn.position.dfen()) for turn in turns}
            results = {turn: after for turn, after in changed.items() if after}
            return results if with_turns else set(results.values())

    scenario = scenario_in(games_of(HouseRules(ignore=ignore)), scenario_from_dict(data))
    return check_against(EngineClient.for_object(Engine()), scenario)


@pytest.mark.parametrize("with_turns", [False, True])
def test_right_positions_pass_every_expectation_about_play(with_turns):
    result = check(EVERYTHING, with_turns=with_turns)
    assert (result.status, len(result.checked)) == ("passed", 4)
    assert result.by_positions == (() if with_turns else result.checked)


@pytest.mark.parametrize("with_turns", [False, True])
def test_a_position_that_is_lacking_names_its_turn_and_rule(with_turns):
    result = check(EVERYTHING, lambda dfen: dfen != CASTLED and dfen, with_turns=with_turns)
    assert {(d.kind, d.subject, d.rule) for d in result.differences} == {
        ("missing", "e1g1", "castling")
    }


def test_a_position_too_many_fails_a_scenario_that_lists_only_moves():
    leapt = "4k3/8/8/P7/8/8/8/4K3 b - - 0 1"
    result = check(LONE_PAWN, lambda dfen: leapt if "/P7/8/4K3" in dfen else dfen)
    assert (result.missing, result.unexpected) == (("a2a3",), (leapt,))


def test_a_right_that_should_be_gone_is_one_wrong_result():
    result = check(EVERYTHING, lambda dfen: dfen.replace("5RK1 b -", "5RK1 b K"))
    assert [(d.kind, d.subject, d.rule) for d in result.differences] == [
        ("wrong", "e1g1", "castling")
    ]


def test_bookkeeping_counts_only_in_an_expected_result():
    def without_clocks(dfen):
        return dfen.rsplit(" ", 2)[0]

    assert check(LONE_PAWN, without_clocks).status == "passed"
    assert check(EVERYTHING, without_clocks).only_bookkeeping
    assert check(EVERYTHING, without_clocks, ignore=("clock", "move-number")).status == "passed"


def test_wrong_rights_and_clocks_are_not_counted_as_wrong_moves():
    def careless(dfen):
        board, side, *_ = dfen.split()
        return f"{board} {side} K - 0 1"

    only_moves = {key: EVERYTHING[key] for key in ("fen", "expectedMoves")}
    assert check(only_moves, careless).status == "passed"
    results = [check(EVERYTHING, careless), check({"fen": START, "expectedPerft": {"1": 11245}})]
    tally = {" ".join(line.text.split()) for line in skip_lines(results)}
    assert {"expectedMoves 1 right", "expectedResults 1 wrong"} <= tally


@pytest.mark.parametrize(
    ("fen", "status"),
    [
        ("8/8/8/8/8/1k6/8/N3K3 w - - 0 1 N", "skipped"),
        ("7k/8/8/8/8/8/8/N3K3 w - - 0 1 N", "failed"),
    ],
)
def test_an_engine_may_say_that_the_king_can_be_taken_only_where_it_can(fen, status):
    class Engine:
        def results(self, dfen):
            return "king-capture"

    scenario = scenario_from_dict({"fen": fen, "expectedMoves": ["a1b3", "a1c2"]})
    result = check_against(EngineClient.for_object(Engine()), scenario)
    assert (result.status, result.error, result.too_large) == (status, None, ())


def test_a_wrong_scenario_does_not_pass():
    assert check(WRONG).missing == ("e2e3",)


def test_an_empty_set_is_a_pass_and_nothing_else():
    passes = {"fen": f"{START} BQK", "expectedMoves": []}
    assert check(passes).status == "passed"
    assert check({**passes, "expectedResults": {"": START.replace(" w ", " b ")}}).passed_in_part
    assert check(LONE_PAWN, lambda dfen: None).missing == ("a2a3", "a2a4")


def test_an_empty_turn_beside_each_position_is_no_turn():
    class Engine:
        def results(self, dfen):
            turns = Position.from_dfen(dfen).legal_turns()
            return [{"turn": [], "dfen": turn.position.dfen()} for turn in turns]

    assert (
        check_against(EngineClient.for_object(Engine()), scenario_from_dict(EVERYTHING)).status
        == "passed"
    )


@pytest.mark.parametrize("text", ["?", "a b c e3", "8/8/8/8/1/8/8/8 b - h3 0 1", "8 8 8 8 8 8 8 8"])
def test_text_that_is_no_position_is_a_wrong_answer(text):
    assert check(EVERYTHING, lambda dfen: text).unexpected == (text,)
