"""Why a piece cannot go to a square: the reasons that Dice Chess and classical chess share."""

from collections.abc import Callable

from dicechess._core import attacks
from dicechess._core.codes import KING, PAWN
from dicechess._core.geometry import BIT, SQUARE_NAMES, Bitboard, Square
from dicechess._notation import PIECE_NAMES, SQUARES_BY_NAME, Color, color_name

Reason = tuple[str, str]  # a code, and the cause in words

_HOW_IT_MOVES = (
    "",
    "a pawn moves straight ahead and captures one square diagonally ahead",
    "a knight moves two squares one way and one square the other",
    "a bishop moves along diagonals",
    "a rook moves along ranks and files",
    "a queen moves along ranks, files and diagonals",
    "a king moves one square",
)


class Attempt:
    """A move that the generator did not offer. Each game adds its own reasons in a subclass."""

    def __init__(
        self, kind_at: Callable[[Square], int], ours: Bitboard, white: Color, uci: str
    ) -> None:
        self._kind_at = kind_at  # 0 for an empty square
        self._ours = ours
        self.white = white
        self.side = color_name(white)
        self.origin, self.destination = SQUARES_BY_NAME[uci[:2]], SQUARES_BY_NAME[uci[2:4]]
        self.suffix = uci[4:]
        self.kind = self._kind_at(self.origin)
        self.forward = 8 if white else -8
        self.home = 4 if white else 60

    def _ownership(self) -> Reason | None:
        if not self.kind:
            return "no-piece", f"there is no piece on {SQUARE_NAMES[self.origin]}"
        if not self._is_ours(self.origin):
            return "wrong-side", f"{self._piece(self.origin)} is not {self.side}'s to move"
        return None

    def _movement(self) -> Reason | None:
        return self._pawn() if self.kind == PAWN else self._piece_move()

    def _piece_move(self) -> Reason | None:
        if not attacks.of_piece(self.kind, self.origin, 0) & BIT[self.destination]:
            return "bad-shape", _HOW_IT_MOVES[self.kind]
        return self._in_the_way(_between(self.origin, self.destination)) or self._own_piece()

    def _in_the_way(self, squares: list[Square]) -> Reason | None:
        for square in squares:
            if self._kind_at(square):
                return "blocked", f"{self._piece(square)} is in the way"
        return None

    def _own_piece(self) -> Reason | None:
        if self._is_ours(self.destination):
            return "blocked", f"{self.side} cannot capture its own {self._named(self.destination)}"
        return None

    def _looks_like_castling(self) -> bool:
        at_home = self.kind == KING and self.origin == self.home
        return at_home and self.destination - self.origin in (2, -2)

    def _castling_path(self) -> Reason | None:
        corner = self.home + (3 if self.destination > self.origin else -4)
        if blocked := self._in_the_way(_between(self.home, corner)):
            return "castling", f"castling needs empty squares up to the rook, and {blocked[1]}"
        return None

    def _pawn(self) -> Reason | None:
        stride = self.destination - self.origin
        ahead = self.origin + self.forward
        if stride == 2 * self.forward and self._rank(self.origin) != 2:
            return "bad-shape", "a pawn moves two squares only from its starting rank"
        if stride in (self.forward, 2 * self.forward):
            return self._in_the_way([ahead, self.destination])
        if self.destination >> 3 != ahead >> 3 or abs(self.destination - ahead) != 1:
            return "bad-shape", _HOW_IT_MOVES[PAWN]
        if not self._kind_at(self.destination):
            return self._en_passant()
        return self._own_piece()

    def _en_passant(self) -> Reason | None:
        """A pawn moves diagonally to an empty square, and that is no en passant target."""
        name, victim = SQUARE_NAMES[self.destination], self.destination - self.forward
        beside_pawn = self._kind_at(victim) == PAWN and not self._is_ours(victim)
        if beside_pawn and self._rank(self.destination) == 6:
            return "en-passant", (
                f"{name} is not an en passant target, so {self._piece(victim)} cannot be taken"
                " in passing"
            )
        return "bad-shape", f"a pawn moves diagonally only to capture, and {name} is empty"

    def _promotion(self) -> Reason:
        """The squares are right, so the suffix is wrong."""
        if self.kind != PAWN or self._rank(self.destination) != 8:
            return "promotion", "only a pawn that reaches the last rank promotes"
        return "promotion", "a pawn that reaches the last rank must promote, so add n, b, r or q"

    def _rank(self, square: Square) -> int:
        """Counted from the mover's side, 1 to 8."""
        return (square >> 3) + 1 if self.white else 8 - (square >> 3)

    def _is_ours(self, square: Square) -> bool:
        return bool(self._ours & BIT[square])

    def _named(self, square: Square) -> str:
        return f"{PIECE_NAMES[self._kind_at(square)]} on {SQUARE_NAMES[square]}"

    def _piece(self, square: Square) -> str:
        return f"the {self._named(square)}"


def _between(origin: Square, destination: Square) -> list[Square]:
    """The squares between two on one line, nearest the origin first; none for a knight's jump."""
    across, up = (destination & 7) - (origin & 7), (destination >> 3) - (origin >> 3)
    if across and up and abs(across) != abs(up):
        return []
    stride = (destination - origin) // max(abs(across), abs(up))
    return list(range(origin + stride, destination, stride))
