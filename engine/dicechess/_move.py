"""A micro-move."""

from collections.abc import Iterable

from dicechess._core import codes
from dicechess._core.geometry import C1, G1, SQUARE_NAMES, Square


class Move:
    """One micro-move, as the engine generated it. ``int(move)`` is its 16-bit code."""

    __slots__ = ("_code", "_uci")

    def __init__(self, code: int) -> None:
        self._code = code
        suffix = "nbrq"[self._flag & 3] if self._flag & codes.PROMOTION else ""
        self._uci = SQUARE_NAMES[self.origin] + SQUARE_NAMES[self.destination] + suffix

    @property
    def _flag(self) -> int:
        return self._code >> 12

    @property
    def origin(self) -> Square:
        return self._code & 63

    @property
    def destination(self) -> Square:
        return self._code >> 6 & 63

    @property
    def landing(self) -> Square:
        """Where the piece ends: the ``destination``, unless it castles onto its rook's square."""
        if not self.is_castling:
            return self.destination
        return self.origin & 56 | (G1 if self._flag == codes.KINGSIDE else C1)

    @property
    def promotion(self) -> int | None:
        """The kind of piece that the pawn becomes, if it promotes."""
        return codes.KNIGHT + (self._flag & 3) if self._flag & codes.PROMOTION else None

    @property
    def is_capture(self) -> bool:
        return bool(self._flag & codes.CAPTURE)

    @property
    def is_castling(self) -> bool:
        return self._flag in (codes.KINGSIDE, codes.QUEENSIDE)

    @property
    def is_en_passant(self) -> bool:
        return self._flag == codes.EN_PASSANT

    @property
    def is_double_step(self) -> bool:
        return self._flag == codes.DOUBLE_STEP

    def uci(self) -> str:
        """``e2e4``, ``b7b8q``, or for castling ``e1g1``, which in Chess960 is ``e1h1``."""
        return self._uci

    __str__ = uci

    def __repr__(self) -> str:
        return f"<Move {self._uci}>"

    def __int__(self) -> int:
        return self._code

    def __eq__(self, other: object) -> bool:
        return self._code == other._code if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return self._code


class _Interned(dict[int, Move]):
    def __missing__(self, code: int) -> Move:
        return self.setdefault(code, Move(code))


MOVES_BY_CODE = _Interned()  # one object a code, so that listing moves builds none


def moves_of(move_codes: Iterable[int]) -> list[Move]:
    return list(map(MOVES_BY_CODE.__getitem__, move_codes))
