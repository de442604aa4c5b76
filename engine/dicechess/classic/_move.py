"""A move, its letters, and the integer that stands for it inside the package.

A *code* is ``origin | destination << 6 | promotion << 12``, so the null move is 0.
"""

from __future__ import annotations

from operator import attrgetter, index
from typing import Any, Self

from dicechess._core.geometry import SQUARE_NAMES, Square
from dicechess._errors import quoted
from dicechess.classic._errors import InvalidMoveError
from dicechess.classic._piece import PieceType, piece_symbol

NO_SQUARE = -1
DROP = 1 << 15  # a flag: drops belong to variants, and are never legal
OFF_BOARD = -1  # the code of a move with a square or piece type that does not exist

_PARTS_OF = attrgetter("from_square", "to_square", "promotion", "drop")
_KINDS = ["pnbrqk".find(chr(code).lower()) + 1 for code in range(128)]


class Move:
    """A move from one square to another. Castling is the king's move, ``e1g1``.

    The moves that a board generates are shared, so that listing them builds none, and cannot be
    changed. A move that you construct can.
    """

    __slots__ = ("_code", "_destination", "_drop", "_hash", "_origin", "_promotion", "_shared")
    __match_args__ = ("from_square", "to_square", "promotion", "drop")

    def __init__(
        self,
        from_square: Square,
        to_square: Square,
        promotion: PieceType | None = None,
        drop: PieceType | None = None,
    ) -> None:
        self._shared = False
        self._become(from_square, to_square, promotion, drop)

    def _become(
        self,
        origin: Square,
        destination: Square,
        promotion: PieceType | None,
        drop: PieceType | None,
    ) -> int:
        if self._shared:
            raise AttributeError("a generated move cannot be changed: change a copy.copy() of it")
        self._code = _encode(origin, destination, promotion, drop)
        self._origin, self._destination = origin, destination
        self._promotion, self._drop = promotion, drop
        self._hash = 0  # until it is asked for
        return 0

    @classmethod
    def null(cls) -> Self:
        """The move that only hands over the turn. It is false, and never legal."""
        return cls(0, 0)

    @classmethod
    def from_uci(cls, uci: str) -> Self:
        """Read ``e2e4``, ``a7a8q`` or ``0000``. Raises ``InvalidMoveError``."""
        text = plain(uci) if len(uci) and isinstance(uci, str) else ""  # None is a TypeError
        if 4 <= len(text) <= 5:
            origin, destination = square_at(text, 0), square_at(text, 2)
            if origin != NO_SQUARE and destination != NO_SQUARE:
                promotion = kind_of(ord(text[4])) if len(text) == 5 else 0
                if len(text) == 4 or (promotion and ord(text[4]) >= ord("a")):
                    if origin == destination and origin != 0:  # some engines write 0000 as a1a1
                        raise InvalidMoveError(f"{uci} goes nowhere: the null move is 0000")
                    return cls(origin, destination, promotion if promotion else None)
            elif destination != NO_SQUARE and len(text) == 4 and text[1] == "@":
                if drop := kind_of(ord(text[0])):
                    return cls(destination, destination, None, drop)
            elif text == "0000":
                return cls.null()
        raise InvalidMoveError(f"{quoted(uci)} is not a move in UCI, such as e2e4 or a7a8q")

    @property
    def from_square(self) -> Square:
        return self._origin

    @from_square.setter
    def from_square(self, square: Square) -> None:
        self._become(square, self.to_square, self.promotion, self.drop)

    @property
    def to_square(self) -> Square:
        return self._destination

    @to_square.setter
    def to_square(self, square: Square) -> None:
        self._become(self.from_square, square, self.promotion, self.drop)

    @property
    def promotion(self) -> PieceType | None:
        return self._promotion

    @promotion.setter
    def promotion(self, piece_type: PieceType | None) -> None:
        self._become(self.from_square, self.to_square, piece_type, self.drop)

    @property
    def drop(self) -> PieceType | None:
        return self._drop

    def uci(self) -> str:
        code = _own_code(self)
        if not code:
            return "0000"
        destination = SQUARE_NAMES[code >> 6 & 63]
        if code & DROP:
            return f"{piece_symbol(self._drop or 0).upper()}@{destination}"
        squares = SQUARE_NAMES[code & 63] + destination
        return squares + piece_symbol(code >> 12) if code >> 12 else squares

    def __bool__(self) -> bool:
        return self._code != 0

    def __eq__(self, other: object) -> bool:
        """Another library's move is equal too, if it has the same four fields."""
        if isinstance(other, Move):
            return _same(self, other)
        try:
            return bool(_parts(self) == _PARTS_OF(other))
        except AttributeError:
            return NotImplemented

    def __ne__(self, other: object) -> bool:
        """Cython's own would pass over a subclass's ``__eq__``."""
        if type(self) is Move and type(other) is Move:
            return not _same(self, other)
        return object.__ne__(self, other)

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash(_parts(self))
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), _parts(self), getattr(self, "__dict__", None)

    def __str__(self) -> str:
        return self.uci()

    def __repr__(self) -> str:
        if self._code == OFF_BOARD:
            return f"Move{_parts(self)!r}"
        return f"Move.from_uci({self.uci()!r})"


def _same(move: Move, other: Move) -> bool:
    if move._code != other._code:
        return False
    if move._code != OFF_BOARD and move._promotion is other._promotion and move._drop is None:
        return other._drop is None
    return _parts(move) == _parts(other)


def _parts(move: Move) -> tuple[Any, ...]:
    return move._origin, move._destination, move._promotion, move._drop


def plain(text: str) -> str:
    """Compiled code takes no subclass of ``str``. Raises ``TypeError`` for anything else."""
    return text if type(text) is str else str.__str__(text)


def square_at(text: str, start: int) -> Square:
    """The square that two letters of a text name, or ``NO_SQUARE``. Both must be there."""
    file, rank = ord(text[start]), ord(text[start + 1])
    if ord("a") <= file <= ord("h") and ord("1") <= rank <= ord("8"):
        return 8 * (rank - ord("1")) + file - ord("a")
    return NO_SQUARE


def kind_of(letter: int) -> PieceType:
    """The piece type of a letter's code, in either case, or 0."""
    return _KINDS[letter] if letter < 128 else 0


def _encode(origin: int, destination: int, promotion: int | None, drop: int | None) -> int:
    promotion = promotion or 0
    if type(origin) is not int or type(destination) is not int or type(promotion) is not int:
        origin, destination, promotion = index(origin), index(destination), index(promotion)
    if not (0 <= origin < 64 and 0 <= destination < 64 and 0 <= promotion < 7):
        return OFF_BOARD
    start, end, kind = origin, destination, promotion  # compiled, these are C integers
    return start | end << 6 | kind << 12 | (DROP if drop else 0)


def _own_code(move: Move) -> int:
    if move._code == OFF_BOARD:
        raise IndexError(f"{move!r} is off the board: squares are 0 to 63, piece types 1 to 6")
    return move._code


def code_of(move: Any) -> int:
    """The checked code of a move. Another library's move will do if it has the same fields."""
    if isinstance(move, Move):
        return _own_code(move)
    drop = getattr(move, "drop", None)
    return _own_code(Move(move.from_square, move.to_square, move.promotion, drop))


def _share(origin: Square, destination: Square, promotion: PieceType) -> Move:
    move = Move(origin, destination, promotion if promotion else None)
    move._shared = True
    SHARED[move._code] = move
    return move


def _share_every_move() -> None:
    for origin in range(64):
        for destination in range(64):
            _share(origin, destination, 0)
            if (origin >> 3, destination >> 3) in ((6, 7), (1, 0)):
                for promotion in range(2, 6):
                    _share(origin, destination, promotion)


SHARED: list[Any] = [None] * DROP  # by code
_share_every_move()
