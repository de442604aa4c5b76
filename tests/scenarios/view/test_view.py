"""What a view says about a position or a scenario, and how little it asks to say it."""

import json
import random
from pathlib import Path
from unittest.mock import Mock, patch

import pytest

from dicechess import Position
from dicechess.algebraic import pieces_of
from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._variants import VARIANTS
from dicechess_scenarios._view import (
    MAX_SAMPLED_TURNS,
    PositionView,
    ScenarioView,
    StepTable,
    turn_sample,
)

DATA = Path(__file__).parents[2] / "engine/data"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
NINE_QUEENS = "7k/8/1Q3Q2/3Q4/Q5Q1/2Q1Q3/7Q/KQ6 w - - 0 1 QQQ"


def view_of(dfen, variant="dice"):
    return PositionView(VARIANTS[variant], VARIANTS[variant].position(dfen))


def scenario_view(dfen, **fields):
    return ScenarioView(scenario_from_dict({"fen": dfen, "expectedTurnCount": 0} | fields))


def recorded(name, every=1):
    return map(json.loads, (DATA / f"{name}.jsonl").read_text().splitlines()[::every])


@pytest.mark.parametrize(("name", "variant"), [("conformance", "dice"), ("chess960", "dice960")])
def test_a_legal_turn_played_by_hand_ends_as_the_engine_has_it(name, variant):
    chance = random.Random(1)
    for case in recorded(name):
        view = view_of(case["dfen"], variant)
        turns = view.position.legal_turns()
        for turn in chance.sample(turns, min(len(turns), 4)):
            after, steps, board = turn.position, view.steps(turn.uci()), dict(view.pieces)
            for step, move in zip(steps, turn.moves, strict=True):
                board |= step.changes
                assert (step.special == "castling") == move.is_castling
                assert (step.special == "en-passant") == move.is_en_passant
            assert {at: piece for at, piece in board.items() if piece} == pieces_of(after)
            assert sum(len(step.spends) for step in steps) == turn.dice_spent
            assert view.clocks_after(turn.uci()) == (after.halfmove_clock, after.fullmove_number)


@pytest.mark.parametrize(
    ("pieces", "move", "changes", "spends"),
    [
        ("8/8/8/8/8/8/8/4K2R", "e1g1", {"e1": "", "h1": "", "g1": "K", "f1": "R"}, (4, 6)),
        ("8/8/8/8/8/8/8/4R3", "e1g1", {"e1": "", "g1": "R"}, (4,)),
        ("8/8/8/1pP5/8/8/8/8", "c5b6", {"c5": "", "b5": "", "b6": "P"}, (1,)),
        ("8/8/1n6/1pP5/8/8/8/8", "c5b6", {"c5": "", "b6": "P"}, (1,)),
        ("8/8/8/8/8/8/1p6/8", "b2b1n", {"b2": "", "b1": "n"}, (1,)),
        ("8/8/8/8/8/8/8/N7", "a1h8", {"a1": "", "h8": "N"}, (2,)),
        ("8/8/8/8/8/8/8/N7", "c3c4", {}, ()),
    ],
)
def test_a_step_holds_all_that_its_move_does_legal_or_not(pieces, move, changes, spends):
    assert view_of(f"{pieces} w - -").steps(move) == [(move, changes, spends)]


def test_a_move_that_the_scenario_wrongly_lists_is_disputed_and_not_forbidden():
    view = scenario_view(f"{START} PR", expectedMoves=["a2a3", "a2a4", "h2h3", "e2e4"])
    assert view.disputed_moves == {"e2e4", "h2h4"}
    assert list(view.forbidden_by_rule) == ["maximum"]
    assert len(view.forbidden_moves) == 11


def test_before_the_roll_there_are_captures_but_no_moves():
    view = view_of("8/8/2k5/8/1N6/8/8/7K w - - 0 1")
    assert (view.legal_moves, view.forbidden_moves, view.outcome) == (set(), {}, None)
    assert [(capture.turn, capture.throws) for capture in view.captures] == [("b4c6", 91)]


def test_a_classical_view_has_check_and_an_outcome():
    view = view_of("6k1/8/8/8/8/8/5PPP/r5K1 w - - 0 1", "classic")
    assert (view.checked_king, view.outcome) == (6, "checkmate")
    assert "g1h1" in view.forbidden_by_rule["check"]


def test_a_sample_has_every_first_move_and_only_legal_turns():
    for case in recorded("conformance", every=12):
        view = scenario_view(case["dfen"])
        results, total = view.turn_sample.results, view.turn_sample.total
        assert total == case["turnCount"]
        assert len(results) == (
            total if total <= MAX_SAMPLED_TURNS else max(40, len(case["moves"]))
        )
        assert sorted({turn.split()[0] for turn in results}) == case["moves"]
        assert all(view.position.play(turn).dfen() == dfen for turn, dfen in results.items())


def test_a_sample_holds_the_legal_turns_that_the_scenario_names():
    assert "b2b4 d2d4 g2g4" not in scenario_view(f"{START} PPP").turn_sample.results
    view = scenario_view(f"{START} PPP", legalTurns=["b2b4 d2d4 g2g4", "b2b5", ""])
    assert view.turn_sample.results.keys() & {"b2b4 d2d4 g2g4", "b2b5", ""} == {"b2b4 d2d4 g2g4"}


def test_a_sample_plays_and_names_its_turns_as_the_view_does():
    for case in recorded("conformance", every=12):
        view = scenario_view(case["dfen"])
        sample = view.turn_sample
        for turn, places in sample.places.items():
            steps = [sample.steps[place] for place in places]
            assert [step[1:] for step in steps] == view.steps(turn)
            assert " ".join(step[0] for step in steps) == view.san(turn)


def test_a_table_holds_each_step_once_however_long_a_turn_is():
    view = view_of(f"{START} NNN")
    table = StepTable(view.game, view.position)
    assert table.places_of("g1f3 f3g1 " * 1000) == (0, 1) * 1000
    assert (table.san("b1c3 g1f3 e4e5"), table.san("")) == ("Nc3 Nf3 e4e5", "")
    assert len(table.steps) == 4


def test_views_share_a_sample_only_if_their_clocks_agree_too():
    first = scenario_view(f"{START} NNN")
    sample = first.turn_sample
    with patch.object(turn_sample, "_choose_turns", side_effect=AssertionError):
        assert scenario_view(f"{START} NNN").turn_sample == sample
    later = scenario_view(f"{START} NNN".replace(" 0 1 ", " 5 9 ")).turn_sample
    assert later.results != sample.results


def test_millions_of_turns_are_sampled_without_being_listed():
    view = scenario_view(NINE_QUEENS)
    view.position = Mock(wraps=view.position, dice=view.position.dice)
    assert len(view.turn_sample.results) == len(view.legal_moves)
    view.position.legal_turns.assert_not_called()


def test_a_view_asks_its_game_only_for_what_is_read_and_only_once():
    game = Mock(wraps=VARIANTS["dice"])
    view = PositionView(game, Position.from_dfen(f"{START} PR"))
    assert game.method_calls == []
    assert view.legal_moves == view.listed_moves == {"a2a3", "a2a4", "h2h3", "h2h4"}
    assert [name for name, _, _ in game.method_calls] == ["legal_moves"]


def test_the_game_alone_decides_what_is_legal():
    class NoDoubleSteps(type(VARIANTS["dice"])):
        def legal_moves(self, position, played=()):
            return [move for move in super().legal_moves(position, played) if move[3] != "4"]

    view = PositionView(NoDoubleSteps(), Position.from_dfen("k7/8/8/8/8/8/P7/7K w - - 0 1 P"))
    assert (view.legal_moves, list(view.forbidden_moves)) == ({"a2a3"}, ["a2a4"])
