"""``Board``: the compiled layers, with notation and setting up on top."""

from __future__ import annotations

import copyreg
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Self

from dicechess._core.geometry import RANK_1, RANK_8, Bitboard, Square
from dicechess.classic import _diagram, _epd, _fen, _san
from dicechess.classic._bitboards import BB_SQUARES, flip_vertical, msb
from dicechess.classic._fen import STARTING_FEN, EnPassantSpec
from dicechess.classic._history import BoardHistory
from dicechess.classic._move import Move
from dicechess.classic._piece import KING, QUEEN, Color, PieceType
from dicechess.classic._status import Status, status_of

_START = _fen.read(STARTING_FEN)
_EMPTY = _fen.read("8/8/8/8/8/8/8/8")
_INTERNALS = ("_now", "_past", "_seen", "move_stack")  # in vars() only when uncompiled
_BITBOARDS = 10  # a position's fields begin with this many


class Board(BoardHistory):
    """A game of classical chess: its position, and the moves that led there.

    >>> board = Board()
    >>> for san in "f3 e5 g4 Qh4".split():
    ...     _ = board.push_san(san)
    >>> board.result()
    '0-1'
    """

    starting_fen: ClassVar[str] = STARTING_FEN
    uci_variant: ClassVar[str] = "chess"

    def __init__(self, fen: str | None = STARTING_FEN, *, chess960: bool = False) -> None:
        """The starting position, a FEN, or with None an empty board."""
        if chess960:
            self.chess960 = chess960
        self._load(_EMPTY if fen is None else _START if fen == STARTING_FEN else _fen.read(fen))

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

    @classmethod
    def from_epd(cls, epd: str, *, chess960: bool = False) -> tuple[Self, _epd.Operations]:
        board = cls.empty(chess960=chess960)
        return board, board.set_epd(epd)

    # Setting up. Each of these clears the move stack, or raises and changes nothing.

    def reset(self) -> None:
        self._load(_START)

    def clear(self) -> None:
        self._load(_EMPTY)

    def reset_board(self) -> None:
        """Set the pieces up, and keep the turn, rights and counters."""
        self._load(_START[:_BITBOARDS] + self._fields()[_BITBOARDS:])

    def clear_board(self) -> None:
        self._load(_EMPTY[:_BITBOARDS] + self._fields()[_BITBOARDS:])

    def set_fen(self, fen: str) -> None:
        self._load(_fen.read(fen))

    def set_board_fen(self, fen: str) -> None:
        self._load(_fen.read_placement(fen.strip()) + self._fields()[_BITBOARDS:])

    def set_castling_fen(self, castling_fen: str) -> None:
        self.castling_rights = _fen.read_castling(castling_fen, self._fields())
        self.clear_stack()

    def set_epd(self, epd: str) -> _epd.Operations:
        """Set the position and return its operations. ``hmvc`` and ``fmvn`` are its counters."""
        words = epd.strip().rstrip(";").split(None, 4)
        position = " ".join(words[:4])
        operations = _epd.read(Board(position), "".join(words[4:]))
        counters = f" {operations.get('hmvc', 0)} {operations.get('fmvn', 1)}" if words[4:] else ""
        self.set_fen(position + counters)
        return operations

    def apply_transform(self, f: Callable[[Bitboard], Bitboard]) -> None:
        """Move everything by a function such as ``flip_horizontal``."""
        *bitboards, turn, rights, target, clock, number = self._fields()
        if target is not None:
            target = msb(moved) if (moved := f(BB_SQUARES[target])) else None
        self._load((*map(f, bitboards), turn, f(rights), target, clock, number))

    def apply_mirror(self) -> None:
        """Reverse the ranks and swap the colours, which gives the same game to the other side."""
        self.apply_transform(flip_vertical)
        black, white = self.occupied_co
        self.occupied_co = [white, black]
        self.turn = not self.turn

    # Copies

    def copy(self, *, stack: bool | int = True) -> Self:
        """A board of the same class. ``stack`` keeps all, none or so many of the last moves."""
        board = type(self)(None)
        self._fill(board, stack)
        return board

    def root(self) -> Self:
        """The board before any move on the stack."""
        board = type(self)(None)
        board._load(self._root_fields())
        return board

    def transform(self, f: Callable[[Bitboard], Bitboard]) -> Self:
        board = self.copy(stack=False)
        board.apply_transform(f)
        return board

    def mirror(self) -> Self:
        board = self.copy(stack=False)
        board.apply_mirror()
        return board

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return copyreg.__newobj__, (type(self),), self.__getstate__()  # type: ignore[attr-defined]

    def __getstate__(self) -> dict[str, Any]:
        positions, moves = self._record()
        own = {name: value for name, value in vars(self).items() if name not in _INTERNALS}
        return {"positions": positions, "moves": moves, "attributes": own}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._replay(state["positions"], state["moves"])
        vars(self).update(state["attributes"])

    # Questions

    def ply(self) -> int:
        """Half-moves since the game began, by the move number."""
        return 2 * (self.fullmove_number - 1) + (not self.turn)

    def was_into_check(self) -> bool:
        """Whether the side that has just moved left its king attacked."""
        kings = self.pieces(KING, not self.turn)
        return any(self.is_attacked_by(self.turn, king) for king in kings)

    def status(self) -> Status:
        """What is plainly wrong with the position. A valid one may still be unreachable."""
        return status_of(self)

    def is_valid(self) -> bool:
        return self.status() == Status.VALID

    def __eq__(self, other: object) -> bool:
        """Boards are equal when their FENs are, however they got there."""
        if not isinstance(other, Board):
            return NotImplemented
        return self._identity() == other._identity()

    # Moves in writing

    def san(self, move: Move) -> str:
        return _san.write(self, move, long=False)

    def lan(self, move: Move) -> str:
        return _san.write(self, move, long=True)

    def uci(self, move: Move, *, chess960: bool | None = None) -> str:
        """With ``chess960``, castling is written as the king taking its rook."""
        return _san.normalized(self, move, to_rook=bool(chess960)).uci()

    def variation_san(self, variation: Iterable[Move]) -> str:
        """``1. e4 e5 2. Nf3``."""
        return _san.write_variation(self, variation)

    def san_and_push(self, move: Move) -> str:
        san = self.san(move)
        self.push(move)
        return san

    def parse_san(self, san: str) -> Move:
        """Raises ``InvalidMoveError``, ``IllegalMoveError`` or ``AmbiguousMoveError``."""
        return _san.read(self, san)

    def parse_uci(self, uci: str) -> Move:
        """A legal move or the null move. Raises ``InvalidMoveError`` or ``IllegalMoveError``."""
        move = _san.normalized(self, Move.from_uci(uci))
        if move and not self.is_legal(move):
            raise _san.illegal(self, uci)
        return move

    def push_san(self, san: str) -> Move:
        move = self.parse_san(san)
        self.push(move)
        return move

    def push_uci(self, uci: str) -> Move:
        move = self.parse_uci(uci)
        self.push(move)
        return move

    def find_move(
        self, from_square: Square, to_square: Square, promotion: PieceType | None = None
    ) -> Move:
        """The legal move between two squares. A pawn becomes a queen unless told otherwise."""
        on_last_rank = BB_SQUARES[to_square] & (RANK_1 | RANK_8)
        if promotion is None and on_last_rank and self.pawns & BB_SQUARES[from_square]:
            promotion = QUEEN
        move = Move(from_square, to_square, promotion)
        if not self.is_legal(move):
            raise _san.illegal(self, move.uci())
        return _san.normalized(self, move)

    # The position in writing

    def fen(
        self,
        *,
        shredder: bool = False,
        en_passant: EnPassantSpec = "legal",
        promoted: bool | None = None,
    ) -> str:
        """By default, the en passant square is written only when the capture is legal."""
        position = _fen.write_position(self, shredder, en_passant, promoted)
        return f"{position} {self.halfmove_clock} {self.fullmove_number}"

    def epd(
        self,
        operations: Mapping[str, object] | None = None,
        *,
        shredder: bool = False,
        en_passant: EnPassantSpec = "legal",
        promoted: bool | None = None,
        **more_operations: object,
    ) -> str:
        """The FEN without its counters, and any operations, as a mapping or as keywords."""
        position = _fen.write_position(self, shredder, en_passant, promoted)
        return " ".join([position, *_epd.write(self, {**(operations or {}), **more_operations})])

    def castling_xfen(self) -> str:
        return _fen.write_castling(self, shredder=False)

    def castling_shredder_fen(self) -> str:
        return _fen.write_castling(self, shredder=True)

    def unicode(
        self,
        *,
        invert_color: bool = False,
        borders: bool = False,
        empty_square: str = "⭘",
        orientation: Color = True,
    ) -> str:
        """The board in chess symbols, seen from one side."""
        return _diagram.in_symbols(self, invert_color, borders, empty_square, orientation)

    def __str__(self) -> str:
        return _diagram.in_letters(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.fen()!r})"
