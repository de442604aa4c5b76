"""Whole turns, one at a time and in bulk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, overload

from dicechess._core.codes import KING, unpack_turn
from dicechess._core.fans import turn_of
from dicechess._core.geometry import BIT
from dicechess._core.store import Store
from dicechess._move import Move, dice_cost, moves_of

if TYPE_CHECKING:
    from dicechess._position import Position


class Turn:
    """One to three micro-moves from a position, or none for a pass."""

    __slots__ = ("_packed", "_start")

    def __init__(self, _start: Position, _packed: int, /) -> None:
        """Private: turns come from a ``Position``."""
        self._start = _start
        self._packed = _packed

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(moves_of(unpack_turn(self._packed)))

    @property
    def position(self) -> Position:
        """The position that the turn leads to: the other side to move, and no dice."""
        return self._start._after_turn(self._packed)

    @property
    def captures_king(self) -> bool:
        king = self._start.pieces(KING, not self._start.side_to_move)
        return any(king & BIT[move.destination] for move in self.moves)

    @property
    def dice_spent(self) -> int:
        return dice_cost(self.moves)

    def uci(self) -> str:
        """``e2e4 g1f3``."""
        return " ".join(map(Move.uci, moves_of(unpack_turn(self._packed))))

    __str__ = uci

    def __repr__(self) -> str:
        return f"<Turn {self.uci() or 'pass'}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Turn):
            return NotImplemented
        return self._packed == other._packed and self._start == other._start

    def __hash__(self) -> int:
        return hash(self._packed)


class Turns(Sequence[Turn]):
    """The legal turns of a position, at most eight bytes each. A ``Turn`` is built on demand."""

    __slots__ = ("_indices", "_start", "_store")

    def __init__(self, _start: Position, _store: Store, _indices: range, /) -> None:
        """Private: use ``Position.legal_turns``."""
        self._start = _start
        self._store = _store
        self._indices = _indices  # all of them, unless this is a slice

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> Turn: ...
    @overload
    def __getitem__(self, index: slice) -> Turns: ...
    def __getitem__(self, index: int | slice) -> Turn | Turns:
        if isinstance(index, slice):
            return Turns(self._start, self._store, self._indices[index])
        if not -len(self) <= index < len(self):
            raise IndexError(f"no turn {index}: there are {len(self)}")
        return self._turn(next(self._store.lines_from(self._indices[index])))

    def __iter__(self) -> Iterator[Turn]:
        if self._indices.step != 1:
            return map(self.__getitem__, range(len(self)))
        return map(self._turn, islice(self._store.lines_from(self._indices.start), len(self)))

    def _turn(self, line: int) -> Turn:
        return Turn(self._start, turn_of(line, self._start.side_to_move))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Turns | list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<Turns: {len(self)} from {self._start}>"
