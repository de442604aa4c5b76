"""The first moves of a turn, and what may follow them."""

from collections import Counter as Multiset
from typing import Self, TypeVar

from dicechess._core import writer
from dicechess._core.board import Board, dice_spent
from dicechess._core.codes import KINGSIDE, QUEENSIDE, ROOK, extended, unpack_turn
from dicechess._core.maximum import MaximumSearch
from dicechess._core.turns import Counter, ShapeCollector
from dicechess._move import MOVES_BY_CODE, Move, moves_of
from dicechess._notation import Dice

_Search = TypeVar("_Search", bound=MaximumSearch)


class PartialTurn:
    """The part of ``TurnInProgress`` that needs only a board and dice, and no ``Position``."""

    __slots__ = ("_board", "_dice", "_maximum", "_packed")

    def __init__(self, board: Board, dice: Dice, maximum: int, packed: int) -> None:
        self._board = board  # where the turn began
        self._dice = dice
        self._maximum = maximum
        self._packed = packed

    @property
    def moves(self) -> tuple[Move, ...]:
        """The micro-moves played so far."""
        return tuple(moves_of(unpack_turn(self._packed)))

    @property
    def dice_left(self) -> Dice:
        dice, board = list(self._dice), self._board
        for move in self.moves:
            dice.remove(board.kind_at(move.origin))
            if move.is_castling:
                dice.remove(ROOK)
            board = board.after_moves(int(move))
        return tuple(dice)

    @property
    def playable_dice(self) -> Dice:
        """Of ``dice_left``, those that a legal turn can still spend.

        A face is there as often as any one turn can still spend it.
        """
        most: Multiset[int] = Multiset()
        for shape in self._shapes():
            most |= Multiset(_dice_of_shape(shape))
        spent = Multiset(self._dice) - Multiset(self.dice_left)
        return tuple(sorted((most - spent).elements()))

    @property
    def is_complete(self) -> bool:
        """Whether the moves so far are a legal turn: they take the king or spend the maximum."""
        return dice_spent(self._packed) == self._maximum or self._captured_king()

    def pseudo_legal_moves(self) -> list[Move]:
        """The next moves that the dice allow, ignoring the maximum rule."""
        if self._captured_king():
            return []
        return moves_of(self._resume(MaximumSearch).pseudo_legal_moves())

    def legal_moves(self) -> list[Move]:
        """The next moves of the legal turns that begin this way."""
        if self.is_complete:
            return []
        return self._resume(MaximumSearch).legal_moves(self._maximum, MOVES_BY_CODE)

    def count_turns(self) -> int:
        """The number of legal turns that go on from here, which are the leaves of the tree."""
        return 0 if self.is_complete else self._resume(Counter).count(self._maximum)

    def _uci(self) -> str:
        return writer.uci(self._packed)

    def _captured_king(self) -> bool:
        return self._board.captures_king(self._packed)

    def _resume(self, kind: type[_Search]) -> _Search:
        """A search that starts after the moves so far."""
        search = kind(self._board, self._dice)
        search.replay(self._packed)
        return search

    def _shapes(self) -> set[int]:
        """The shapes (see ``ShapeCollector``) of the legal turns that go on from here."""
        return set() if self.is_complete else self._resume(ShapeCollector).collect(self._maximum)

    def _with_moves(self, packed: int) -> Self:
        return type(self)(self._board, self._dice, self._maximum, packed)

    def _then(self, move: Move) -> Self:
        return self._with_moves(extended(self._packed, int(move)))

    def _follow(self, moves: list[str], enforce_maximum: bool = False) -> Self | None:
        """The turn after these moves, or None if one of them is not allowed."""
        search, packed = self._resume(MaximumSearch), self._packed
        for uci in moves:
            if not (move := search.follow(uci)):
                return None
            packed = extended(packed, move)
        if enforce_maximum and not search.can_finish(self._maximum):
            return None
        return self._with_moves(packed)


def _dice_of_shape(shape: int) -> list[int]:
    dice = []
    while shape:
        kind, flag = shape >> 16 & 15, shape >> 12 & 15
        dice += [kind, ROOK] if flag in (KINGSIDE, QUEENSIDE) else [kind]
        shape >>= 20
    return dice
