# cython: nonecheck=True
"""The fifth layer of ``Board``: setting a position up, checking, copying and writing it."""

from __future__ import annotations

from operator import index
from typing import Self

from dicechess.classic import _fen, _status
from dicechess.classic._fen import STARTING_FEN, EnPassantSpec
from dicechess.classic._history import BoardHistory
from dicechess.classic._state import State
from dicechess.classic._status import STATUS_VALID, Status

_START = _fen.read(STARTING_FEN)
_EMPTY = State()


class BoardSetup(BoardHistory):
    def __init__(self, fen: str | None = STARTING_FEN, *, chess960: bool = False) -> None:
        """The starting position, a FEN, or with None an empty board."""
        if chess960:
            self.chess960 = chess960
        self._start(_EMPTY if fen is None else _START if fen == STARTING_FEN else _fen.read(fen))

    @property
    def chess960(self) -> bool:
        return False

    @chess960.setter
    def chess960(self, wanted: bool) -> None:
        if wanted:
            raise ValueError("Chess960 is not supported")

    @classmethod
    def empty(cls, *, chess960: bool = False) -> Self:
        return cls(None, chess960=chess960)

    # Setting up. Each of these clears the move stack, or raises and changes nothing.

    def reset(self) -> None:
        self._start(_START)

    def clear(self) -> None:
        self._start(_EMPTY)

    def reset_board(self) -> None:
        """Set the pieces up, and keep the turn, rights and counters."""
        self._start(self._now.with_pieces_of(_START))

    def clear_board(self) -> None:
        self._start(self._now.with_pieces_of(_EMPTY))

    def set_fen(self, fen: str) -> None:
        self._start(_fen.read(fen))

    def set_board_fen(self, fen: str) -> None:
        state = self._now.copy()
        _fen.read_placement(state, fen.strip())
        self._start(state)

    def set_castling_fen(self, castling_fen: str) -> None:
        state = self._now.copy()
        state.rights = _fen.read_castling(state, str.__str__(castling_fen))  # of a subclass too
        self._start(state)

    def apply_mirror(self) -> None:
        """Reverse the ranks and swap the colours, which gives the same game to the other side."""
        self._start(self._now.mirrored())

    # Copies

    def copy(self, *, stack: bool | int = True) -> Self:
        """A board of the same class. ``stack`` keeps all, none or so many of the last moves."""
        board, plies = type(self)(None), len(self._past)
        if stack is not True:
            plies = 0 if stack is False else min(max(index(stack), 0), plies)
        self._copy_into(board, plies)
        return board

    def root(self) -> Self:
        """The board before any move on the stack."""
        board = type(self)(None)
        _begin(board, self._past[0] if self._past else self._now)
        return board

    def mirror(self) -> Self:
        board = self.copy(stack=False)
        board.apply_mirror()
        return board

    # Questions

    def ply(self) -> int:
        """Half-moves since the game began, by the move number."""
        return 2 * (self._now.number - 1) + (0 if self._now.turn else 1)

    def was_into_check(self) -> bool:
        """Whether the side that has just moved left its king attacked."""
        return _status.can_take_king(self._now)

    def status(self) -> Status:
        """What is plainly wrong with the position. A valid one may still be unreachable."""
        return _status.status_of(self._now)

    def is_valid(self) -> bool:
        return self.status() == STATUS_VALID

    # The position in writing

    def fen(
        self,
        *,
        shredder: bool = False,
        en_passant: EnPassantSpec = "legal",
        promoted: bool | None = None,
    ) -> str:
        """By default, the en passant square is written only when the capture is legal."""
        position = self._without_counters(shredder, en_passant, promoted)
        return f"{position} {self._now.clock} {self._now.number}"

    def _without_counters(
        self, shredder: bool, en_passant: EnPassantSpec, promoted: bool | None
    ) -> str:
        side = "w" if self._now.turn else "b"
        castling = _fen.write_castling(self._now, shredder)
        target = _fen.write_target(self._now, en_passant)
        return f"{self.board_fen(promoted=promoted)} {side} {castling} {target}"

    def castling_xfen(self) -> str:
        return _fen.write_castling(self._now, False)

    def castling_shredder_fen(self) -> str:
        return _fen.write_castling(self._now, True)


def _begin(board: BoardHistory, state: State) -> int:
    return board._start(state)
