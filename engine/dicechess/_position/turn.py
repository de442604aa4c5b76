# cython: nonecheck=True
"""Whole turns, one at a time and in bulk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, overload

from dicechess._core import board, fans, writer
from dicechess._core.codes import unpack_turn
from dicechess._core.store import Cursor, Store
from dicechess._move import Move, moves_of

if TYPE_CHECKING:
    from dicechess._position.position import Position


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
        return self._start._board.captures_king(self._packed)

    @property
    def dice_spent(self) -> int:
        return board.dice_spent(self._packed)

    def uci(self) -> str:
        """``e2e4 g1f3``."""
        return writer.uci(self._packed)

    def __str__(self) -> str:
        return writer.uci(self._packed)

    def __repr__(self) -> str:
        return f"<Turn {self.uci() or 'pass'}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Turn):
            return NotImplemented
        return self._packed == other._packed and self._start == other._start

    def __hash__(self) -> int:
        return hash(self._packed)

    def __reduce__(self) -> tuple[type[Turn], tuple[Position, int]]:
        return type(self), (self._start, self._packed)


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
        return next(_TurnIterator(self._start, self._store, self._indices[index], 1))

    def __iter__(self) -> Iterator[Turn]:
        if self._indices.step != 1:
            return map(self.__getitem__, range(len(self)))
        return _TurnIterator(self._start, self._store, self._indices.start, len(self))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Turns | list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<Turns: {len(self)} from {self._start}>"


class _TurnIterator:
    """An iterator over a run of stored turns."""

    def __init__(self, start: Position, store: Store, first: int, count: int) -> None:
        self.start, self.cursor, self.left = start, Cursor(store, first), count

    def __iter__(self) -> _TurnIterator:
        return self

    def __next__(self) -> Turn:
        if not self.left:
            raise StopIteration
        self.left -= 1
        return self._turn(self.cursor.next_line())

    def _turn(self, line: int) -> Turn:
        turn = Turn.__new__(Turn)  # compiled, this skips the call of __init__
        turn._start = self.start
        turn._packed = fans.turn_of(line, self.start._board.white_to_move)
        return turn
