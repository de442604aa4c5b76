"""Which rolls take the king."""

from collections import Counter
from itertools import product

import pytest

from dicechess import COMPILED, KING, KNIGHT, PAWN, ROLLS, ROOK, Position
from tests.engine.strategies import random_positions, start


def test_the_rolls_share_out_the_216_throws():
    assert Counter(tuple(sorted(throw)) for throw in product(range(1, 7), repeat=3)) == ROLLS


@pytest.mark.parametrize("chess960", [False, True])
def test_each_roll_that_takes_the_king_has_a_shortest_legal_turn(chess960):
    found = 0
    for position in random_positions(
        40 if COMPILED else 12, seed=18, most_pieces=8 if COMPILED else 4, chess960=chess960
    ):
        shortest = {}
        for roll in ROLLS:
            turns = position.with_dice(roll).legal_turns()
            if lengths := [len(turn.moves) for turn in turns if turn.captures_king]:
                shortest[roll] = min(lengths)
        captures = position.king_captures()
        assert {roll: len(turn.moves) for roll, turn in captures.items()} == shortest, position
        assert position.count_capture_throws() == sum(ROLLS[roll] for roll in shortest), position
        for roll, turn in captures.items():
            assert position.with_dice(roll).begin_turn(turn).finish() == turn, position
            assert turn.captures_king, position
        found += len(captures)
    assert found > 20


def test_castling_can_be_the_approach():
    position = Position.from_dfen("4nkn1/4p1p1/8/8/8/8/6PP/6KR w K - 0 1", chess960=True)
    assert position.king_captures()[ROOK, ROOK, KING].uci() == "g1h1 f1f8"


def test_a_promotion_can_be_the_approach():
    position = Position.from_dfen("8/1P1k4/8/8/8/8/8/K7 w - - 0 1")
    assert position.king_captures()[PAWN, KNIGHT, KNIGHT].uci() == "b7b8n b8d7"


def test_no_roll_takes_a_king_that_is_safe_or_gone():
    for position in start("NNN"), Position.from_dfen("8/8/8/8/8/8/8/KQ6 w - - 0 1"):
        assert (position.king_captures(), position.count_capture_throws()) == ({}, 0)
