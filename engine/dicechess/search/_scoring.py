"""How good a turn or a position is."""

from fractions import Fraction
from typing import NamedTuple

from dicechess._core import material
from dicechess._core.codes import KING
from dicechess._core.fans import turn_of
from dicechess._move import Move
from dicechess._notation import Color
from dicechess._position import Position, Turn

PIECE_VALUES = material.PIECE_VALUES
"""Centipawns by kind of piece, so ``PIECE_VALUES[ROOK]`` is 500. The king has no value."""

TERMINAL_WIN_SCORE = 2**31 - 1


class ScoredSequence(NamedTuple):
    """A legal turn, and its score from ``score_turn``."""

    turn: Turn
    score: int

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.turn.moves

    def uci(self) -> str:
        return self.turn.uci()


def material_balance(position: Position, color: Color) -> int:
    """The material of one side less that of the other, in centipawns."""
    return material.balance(position._board, color)


def score_turn(turn: Turn) -> ScoredSequence:
    """``TERMINAL_WIN_SCORE`` if the turn takes the king, else the mover's balance after it."""
    before = turn._start._board
    after, mover = before.after_moves(turn._packed), before.white_to_move
    if before.pieces(KING, not mover) != after.pieces(KING, not mover):
        return ScoredSequence(turn, TERMINAL_WIN_SCORE)
    return ScoredSequence(turn, material.balance(after, mover))


def score_line(position: Position, line: int) -> ScoredSequence:
    return score_turn(Turn(position, turn_of(line, position.side_to_move)))


def king_capture_chance(position: Position) -> Fraction:
    """The share of the 216 throws with which the side to move can take the king.

    The position's own dice are ignored.
    """
    return Fraction(position.count_capture_throws(), 216)
