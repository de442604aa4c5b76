"""Dice Chess from Chess960 layouts. test_conformance.py holds 600 independent answers more."""

import chess
import pytest

from dicechess import STARTING_DFEN, DfenError, DiceChessError, Position, dfen_warnings, mirror_turn
from dicechess.search import ExpectimaxSearch, Game, GreedySearch
from dicechess.testing import board, sq
from tests.engine.strategies import random_positions, ucis


def first_rank(rank, rights, dice="RK"):
    return Position.from_dfen(f"7k/8/8/8/8/8/8/{rank} w {rights} - 0 1 {dice}", chess960=True)


def test_the_starts_are_numbered_as_python_chess_numbers_them():
    starts = [Position.chess960_start(number) for number in range(960)]
    assert [start.fen() for start in starts] == [
        chess.Board.from_chess960_pos(number).fen() for number in range(960)
    ]
    assert starts[518].fen() == STARTING_DFEN
    assert all(start.chess960 for start in starts)


@pytest.mark.parametrize("number", [-1, 960, True, 1.0, "5", None])
def test_any_other_number_is_refused(number):
    with pytest.raises(DiceChessError, match="0 to 959"):
        Position.chess960_start(number)


@pytest.mark.parametrize(
    ("before", "rights", "move", "after"),
    [
        pytest.param("4K2R", "K", "e1h1", "5RK1", id="the ordinary layout"),
        pytest.param("6KR", "K", "g1h1", "5RK1", id="the king stays put"),
        pytest.param("3RK3", "Q", "e1d1", "2KR4", id="the rook stays put"),
        pytest.param("5KR1", "K", "f1g1", "5RK1", id="they swap"),
        pytest.param("RK6", "Q", "b1a1", "2KR4", id="the king goes away from its rook"),
        pytest.param("1K1R3R", "D", "b1d1", "5RKR", id="an inner rook"),
    ],
)
def test_castling_is_the_king_taking_its_rook_and_ends_on_the_usual_squares(
    before, rights, move, after
):
    position = first_rank(before, rights)
    (castling,) = (legal for legal in position.legal_moves() if legal.is_castling)
    assert (castling.uci(), castling.is_capture) == (move, False)
    result = position.play(move)
    assert result.dfen() == f"7k/8/8/8/8/8/8/{after} b - - 1 1"
    assert result.piece_at(castling.landing) == "K"
    assert position.mirrored().play(mirror_turn(move)).placement() == result.mirrored().placement()


def test_king_and_rook_move_on_from_where_castling_left_them():
    assert first_rank("5KR1", "K", "RRK").explain("f1g1 f1f8").legal
    assert first_rank("5KR1", "K", "RKK").explain("f1g1 g1h2").legal
    assert first_rank("5KR1", "K", "RRK").explain("f1g1 g1g8").code == "no-die"


@pytest.mark.parametrize(
    ("rank", "rights", "dice", "turn", "cause"),
    [
        ("RK1N4", "Q", "RK", "b1a1", "takes the rook to d1, and the knight on d1 is in the way"),
        ("3KR1n1", "K", "RK", "d1e1", "takes the king to g1, and the knight on g1 is in the way"),
        ("4KR1R", "K", "RK", "e1h1", "takes the king to g1, and the rook on f1 is in the way"),
        ("4KR1R", "K", "RK", "e1f1", "no right to castle with the rook on f1"),
        ("4K2R", "K", "KK", "e1h1", "no rook die was rolled"),
        ("4K2R", "K", "RK", "e1g1", "written as the king taking its own rook, e1h1"),
        ("4K2R", "K", "RKK", "e1f1 f1h1", "the king or that rook has moved"),
    ],
)
def test_refused_castling_is_explained(rank, rights, dice, turn, cause):
    why = first_rank(rank, rights, dice).explain(turn)
    assert why.code == "castling"
    assert cause in why.message


def test_a_right_is_renamed_when_another_rook_arrives_outside_it():
    position = board(
        """
        k . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . R
        . R . . K R . .
        """,
        dice="R",
        castling="BF",
        chess960=True,
    )
    assert position.castling_rights == "KQ"
    after = position.play("h2h1")
    assert after.castling_rights == "FQ"
    assert after.castling_rooks == position.castling_rooks == (sq("b1"), sq("f1"))
    assert after.mirrored().castling_rights == "fq"


def test_a_right_without_its_rook_or_king_is_dropped_with_a_warning():
    text = "r7/4k3/8/8/8/8/8/1R2K3 w KCBa - 0 1"
    assert Position.from_dfen(text, chess960=True).castling_rights == "Q"
    assert [line.split()[2] for line in dfen_warnings(text, chess960=True)] == ["K", "C", "a"]


@pytest.mark.parametrize(
    ("rights", "cause"),
    [("KF", "more than one right on the king's h-side"), ("FF", "not a set"), ("X", "not a set")],
)
def test_impossible_rights_are_refused(rights, cause):
    with pytest.raises(DfenError, match=cause):
        first_rank("4KR1R", rights)


def test_the_game_is_part_of_a_position():
    ordinary, shuffled = Position.from_dfen(STARTING_DFEN), Position.chess960_start(518)
    assert ordinary != shuffled
    assert eval(repr(shuffled)) == shuffled
    assert shuffled.with_dice("N").play("g1f3").mirrored().chess960


def test_both_colours_castle_by_the_same_rules():
    for position in random_positions(30, seed=3, most_pieces=6, chess960=True):
        position = position.with_dice("RK")
        twins = sorted(mirror_turn(turn) for turn in position.legal_turns())
        assert ucis(position.mirrored().legal_turns()) == twins


def test_bots_take_the_king_by_castling():
    position = Position.from_dfen("5k2/8/8/8/8/8/PP6/KR6 w K - 0 1 RRK", chess960=True)
    assert position.explain("a1b1 f1f8").code == "king-capture"
    for bot in GreedySearch(seed=1), ExpectimaxSearch(seed=1, nodes=5):
        assert bot.best_turn(position).uci() in ("a1b1 f1f8", "b1f1 f1f8")


def test_bots_finish_a_game():
    game = Game(seed=1, start=Position.chess960_start(3))
    assert game.play_out(GreedySearch(seed=1), GreedySearch(seed=2)) != "*"
    assert game.position.chess960
