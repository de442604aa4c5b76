"""A turn played one micro-move at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self, TypeAlias

from dicechess._core.turns import Collector
from dicechess._notation import MoveLike, normalize_move
from dicechess._partial_turn import PartialTurn
from dicechess._position.explanation import IllegalMoveError
from dicechess._position.turn import Turn, Turns

if TYPE_CHECKING:
    from dicechess._position.position import Position

TurnTree: TypeAlias = dict[str, "TurnTree"]
"""Each move that may come next, with the tree that follows it. An empty tree ends a turn."""


class TurnInProgress(PartialTurn):
    """The start of a turn. Immutable: ``play`` returns the next state, so undoing is free.

    A turn is judged whole. This remembers what the board in mid-turn cannot: how many dice the
    turn must spend, and which pawns have stood still since it began.
    """

    __slots__ = ("_start",)

    def __init__(self, _start: Position, _maximum: int, _packed: int, /) -> None:
        """Private: use ``Position.begin_turn``."""
        # Calling the base class here would slow every move down.
        self._start, self._board, self._dice = _start, _start._board, _start._dice
        self._maximum, self._packed = _maximum, _packed

    @property
    def position(self) -> Position:
        """The board as it stands, to be shown. Its own ``legal_moves`` would allow too much."""
        return self._start._after_moves(self._packed, self.dice_left)

    def turn_tree(self) -> TurnTree:
        """Every way to finish the turn, as nested moves. Empty once it is complete."""
        tree: TurnTree = {}
        if self.is_complete:
            return tree
        store, played = self._resume(Collector).collect(self._maximum), len(self.moves)
        for turn in Turns(self._start, store, range(len(store))):
            branch = tree
            for move in turn.uci().split()[played:]:
                branch = branch.setdefault(move, {})
        return tree

    def play(self, move: MoveLike, enforce_maximum: bool = True) -> TurnInProgress:
        """The turn one move on. Raises ``IllegalMoveError``.

        Without ``enforce_maximum``, any pseudo-legal move is taken, so that a turn can be shown
        running into its dead end.
        """
        uci = normalize_move(move)
        if following := self._follow([uci], enforce_maximum):
            return following
        raise IllegalMoveError(self._start.explain_move([*self.moves, uci]))

    def finish(self) -> Turn:
        """The finished turn. Raises ``IllegalMoveError`` unless it ``is_complete``."""
        if not self.is_complete:
            raise IllegalMoveError(self._start.explain(self.moves))
        return Turn(self._start, self._packed)

    def _with_moves(self, packed: int) -> Self:
        return type(self)(self._start, self._maximum, packed)

    def __reduce__(self) -> tuple[type[Self], tuple[Position, int, int]]:
        return type(self), (self._start, self._maximum, self._packed)

    def __repr__(self) -> str:
        return f"<TurnInProgress [{self._uci()}] from {self._start}>"
