# cython: nonecheck=True
"""The first layer of ``Board``: its attributes, and the checks on what users assign to them."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, SupportsIndex

from dicechess._core import bits, geometry
from dicechess._core.geometry import ALL, Bitboard, Square
from dicechess._errors import quoted
from dicechess.classic._piece import Color
from dicechess.classic._state import State
from dicechess.classic._tally import Tally

if TYPE_CHECKING:
    from dicechess.classic._move import Move

NO_SQUARE = -1
_ALL = geometry.ALL
_COUNTER_FLOOR, _COUNTER_CEILING = -(10**18), 10**18
_MANY_PLIES = 10**9  # a position that was not reached by a move may be any earlier one
_EMPTY = State()
index = operator.index

# A position as plain values, which is also how it is pickled: the six kinds of piece, promoted,
# White, Black, occupied, turn, castling rights, en passant square, and the two counters.
Fields = tuple[Any, ...]


def checked_square(square: Square) -> Square:
    """The compiled code indexes arrays by square, so none may reach it unchecked."""
    if type(square) is not int:
        square = index(square)
    if not 0 <= square < 64:
        raise IndexError(f"{quoted(square)} is not a square: squares are 0 (a1) to 63 (h8)")
    return square


def bitboard(mask: SupportsIndex) -> Bitboard:
    """The low 64 bits, so that ``~board.occupied`` and a ``SquareSet`` serve as masks."""
    return ALL if mask is _ALL else bits.low_word(mask)


def checked_counter(value: int) -> int:
    if type(value) is not int:
        value = index(value)
    if not _COUNTER_FLOOR < value < _COUNTER_CEILING:
        raise ValueError("a move counter has at most 18 digits")
    return value


def state_of(fields: Fields) -> State:
    state = State()
    state.pawns, state.knights, state.bishops, state.rooks, state.queens, state.kings = fields[:6]
    state.promoted, white, black, state.occupied, turn, state.rights = fields[6:12]
    target, clock, number = fields[12:]
    state.turn = bool(turn)
    state.ours, state.theirs = (white, black) if turn else (black, white)
    state.target = NO_SQUARE if target is None else checked_square(target)
    state.clock, state.number = checked_counter(clock), checked_counter(number)
    state.quiet = _MANY_PLIES
    return state


def fields_of(state: State) -> Fields:
    kinds = [state.pawns, state.knights, state.bishops, state.rooks, state.queens, state.kings]
    sides = [state.side(True), state.side(False), state.occupied]
    target = None if state.target == NO_SQUARE else state.target
    rest = [state.turn, state.rights, target, state.clock, state.number]
    return (*kinds, state.promoted, *sides, *rest)


class BoardAttributes:
    """Assigning an attribute replaces the present state, and leaves the earlier ones alone."""

    def __cinit__(self) -> None:
        # Compiled, this runs even if a subclass skips __init__, so no state is ever missing.
        self._now = _EMPTY

    def _start(self, state: State) -> int:
        self._now = state
        self._past: list[State] = []
        self._seen: Tally | None = None  # of the past, once a repetition is asked about
        self.move_stack: list[Move] = []
        return 0

    def _load(self, fields: Fields) -> None:
        self._start(state_of(fields))

    def _fields(self) -> Fields:
        return fields_of(self._now)

    def _assign(self, name: str, value: int) -> None:
        state = self._now.copy()
        setattr(state, name, value)
        state.hashed, state.quiet = False, _MANY_PLIES
        self._now = state

    def clear_stack(self) -> None:
        """Forget the moves that led here."""
        self._start(self._now)

    @property
    def turn(self) -> Color:
        return self._now.turn

    @turn.setter
    def turn(self, color: Color) -> None:
        state = self._now.copy()
        state.turn, state.quiet = bool(color), _MANY_PLIES
        state.ours, state.theirs = self._now.side(state.turn), self._now.side(not state.turn)
        self._now = state

    @property
    def castling_rights(self) -> Bitboard:
        """The squares of the rooks that may castle."""
        return self._now.rights

    @castling_rights.setter
    def castling_rights(self, mask: Bitboard) -> None:
        self._assign("rights", bitboard(mask))

    @property
    def ep_square(self) -> Square | None:
        """The square that a pawn has just skipped, whether or not it can be captured there."""
        return None if self._now.target == NO_SQUARE else self._now.target

    @ep_square.setter
    def ep_square(self, square: Square | None) -> None:
        self._assign("target", NO_SQUARE if square is None else checked_square(square))

    @property
    def halfmove_clock(self) -> int:
        return self._now.clock

    @halfmove_clock.setter
    def halfmove_clock(self, clock: int) -> None:
        self._assign("clock", checked_counter(clock))

    @property
    def fullmove_number(self) -> int:
        return self._now.number

    @fullmove_number.setter
    def fullmove_number(self, number: int) -> None:
        self._assign("number", checked_counter(number))

    @property
    def occupied_co(self) -> OccupiedByColor:
        """Each side's pieces: ``board.occupied_co[WHITE]``."""
        return _occupied_by_color(self)

    @occupied_co.setter
    def occupied_co(self, masks: Iterable[Bitboard]) -> None:
        view = _occupied_by_color(self)
        view[False], view[True] = masks

    @property
    def pawns(self) -> Bitboard:
        return self._now.pawns

    @pawns.setter
    def pawns(self, mask: Bitboard) -> None:
        self._assign("pawns", bitboard(mask))

    @property
    def knights(self) -> Bitboard:
        return self._now.knights

    @knights.setter
    def knights(self, mask: Bitboard) -> None:
        self._assign("knights", bitboard(mask))

    @property
    def bishops(self) -> Bitboard:
        return self._now.bishops

    @bishops.setter
    def bishops(self, mask: Bitboard) -> None:
        self._assign("bishops", bitboard(mask))

    @property
    def rooks(self) -> Bitboard:
        return self._now.rooks

    @rooks.setter
    def rooks(self, mask: Bitboard) -> None:
        self._assign("rooks", bitboard(mask))

    @property
    def queens(self) -> Bitboard:
        return self._now.queens

    @queens.setter
    def queens(self, mask: Bitboard) -> None:
        self._assign("queens", bitboard(mask))

    @property
    def kings(self) -> Bitboard:
        return self._now.kings

    @kings.setter
    def kings(self, mask: Bitboard) -> None:
        self._assign("kings", bitboard(mask))

    @property
    def promoted(self) -> Bitboard:
        return self._now.promoted

    @promoted.setter
    def promoted(self, mask: Bitboard) -> None:
        self._assign("promoted", bitboard(mask))

    @property
    def occupied(self) -> Bitboard:
        return self._now.occupied

    @occupied.setter
    def occupied(self, mask: Bitboard) -> None:
        self._assign("occupied", bitboard(mask))


def present(board: BoardAttributes) -> State:
    return board._now


class OccupiedByColor:
    """Stands in for the list ``[black, white]``, and reads and writes through to the board."""

    def __init__(self, board: BoardAttributes) -> None:
        self._board = board

    def __getitem__(self, color: Any) -> Bitboard:
        if color is True or color is False:
            return self._board._now.side(color)
        return self.copy()[color]  # type: ignore[no-any-return]

    def __setitem__(self, color: int, mask: Bitboard) -> None:
        ours = bool(range(2)[color]) == self._board._now.turn
        self._board._assign("ours" if ours else "theirs", bitboard(mask))

    def copy(self) -> list[Bitboard]:
        return [self._board._now.side(False), self._board._now.side(True)]

    def __iter__(self) -> Iterator[Bitboard]:
        return iter(self.copy())

    def __len__(self) -> int:
        return 2

    def __eq__(self, other: object) -> bool:
        return self.copy() == other

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self.copy(),)

    def __repr__(self) -> str:
        return repr(self.copy())


def _occupied_by_color(board: BoardAttributes) -> OccupiedByColor:
    """Evaluations ask at every node, so this skips the call of ``__init__``."""
    view = OccupiedByColor.__new__(OccupiedByColor)
    view._board = board
    return view
