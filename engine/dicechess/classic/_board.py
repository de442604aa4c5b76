"""``Board``: the compiled layers, with written moves, EPD and pickling on top."""

from __future__ import annotations

import copyreg
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Self

from dicechess._core.geometry import RANK_1, RANK_8, Bitboard, Square
from dicechess.classic import _diagram, _epd, _san
from dicechess.classic._bitboards import BB_SQUARES
from dicechess.classic._fen import STARTING_FEN, EnPassantSpec
from dicechess.classic._geometry import msb
from dicechess.classic._move import Move
from dicechess.classic._piece import QUEEN, Color, PieceType
from dicechess.classic._setup import BoardSetup

_INTERNALS = ("_now", "_past", "_seen", "move_stack")  # in vars() only when uncompiled


class Board(BoardSetup):
    """A game of classical chess: its position, and the moves that led there.

    >>> board = Board()
    >>> for san in "f3 e5 g4 Qh4".split():
    ...     _ = board.push_san(san)
    >>> board.result()
    '0-1'
    """

    starting_fen: ClassVar[str] = STARTING_FEN
    uci_variant: ClassVar[str] = "chess"

    @classmethod
    def from_epd(cls, epd: str, *, chess960: bool = False) -> tuple[Self, _epd.Operations]:
        board = cls.empty(chess960=chess960)
        return board, board.set_epd(epd)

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

    # Copies

    def transform(self, f: Callable[[Bitboard], Bitboard]) -> Self:
        board = self.copy(stack=False)
        board.apply_transform(f)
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

    # Moves in writing

    def san(self, move: Move) -> str:
        return _san.write(self, move, False)

    def lan(self, move: Move) -> str:
        return _san.write(self, move, True)

    def variation_san(self, variation: Iterable[Move]) -> str:
        """``1. e4 e5 2. Nf3``."""
        board = self.copy(stack=False)
        words: list[str] = []
        for move in variation:
            if not board.is_legal(move):
                raise _san.illegal(board, move.uci())
            if board.turn or not words:
                words.append(f"{board.fullmove_number}{'.' if board.turn else '...'}")
            words.append(board.san_and_push(move))
        return " ".join(words)

    def san_and_push(self, move: Move) -> str:
        san = self.san(move)
        self.push(move)
        return san

    def parse_san(self, san: str) -> Move:
        """Raises ``InvalidMoveError``, ``IllegalMoveError`` or ``AmbiguousMoveError``."""
        return _san.read(self, san)

    def parse_uci(self, uci: str) -> Move:
        """A legal move or the null move. Raises ``InvalidMoveError`` or ``IllegalMoveError``."""
        move = self._normalized(Move.from_uci(uci))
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
        return self._normalized(move)

    # The position in writing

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
        position = self._without_counters(shredder, en_passant, promoted)
        return " ".join([position, *_epd.write(self, {**(operations or {}), **more_operations})])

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

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.fen()!r})"
