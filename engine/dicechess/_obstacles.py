"""Words for why a micro-move cannot be played at all, whatever the maximum rule says."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicechess._core import attacks
from dicechess._core.codes import KING, PAWN, ROOK
from dicechess._core.geometry import BIT, SQUARE_NAMES, Square
from dicechess._names import PIECE_LETTERS, PIECE_NAMES, SQUARES_BY_NAME, color_name

if TYPE_CHECKING:
    from dicechess._position import Position
    from dicechess._progress import TurnInProgress

Reason = tuple[str, str]  # a code, and the cause in words

_GAITS = (
    "",
    "a pawn moves straight ahead and captures one square diagonally ahead",
    "a knight moves two squares one way and one square the other",
    "a bishop moves along diagonals",
    "a rook moves along ranks and files",
    "a queen moves along ranks, files and diagonals",
    "a king moves one square",
)


def obstacle(start: Position, progress: TurnInProgress, uci: str) -> Reason:
    """Why a move that the generator did not offer cannot follow the moves so far."""
    if progress._captured_king():
        return "turn-over", "capturing the king ended the turn"
    return _Attempt(start, progress, uci).reason()


class _Attempt:
    def __init__(self, start: Position, progress: TurnInProgress, uci: str) -> None:
        self.start, self.now = start, progress.position
        self.white = start.side_to_move
        self.side = color_name(self.white)
        self.origin, self.destination = SQUARES_BY_NAME[uci[:2]], SQUARES_BY_NAME[uci[2:4]]
        self.suffix = uci[4:]
        self.kind = self._kind_at(self.origin)
        self.forward = 8 if self.white else -8
        self.home = 4 if self.white else 60

    def reason(self) -> Reason:
        if not self.kind:
            return "no-piece", f"there is no piece on {SQUARE_NAMES[self.origin]}"
        if not self._is_ours(self.origin):
            return "wrong-side", f"{self._piece(self.origin)} is not {self.side}'s to move"
        if self.kind == KING and self.origin == self.home and self._looks_like_castling():
            return self._castling() or self._promotion()
        if self.kind not in self.now.dice:
            return "no-die", self._lacking(self.kind)
        return (self._pawn() if self.kind == PAWN else self._piece_move()) or self._promotion()

    def _lacking(self, kind: int) -> str:
        if self.start.dice and not self.now.dice:
            return "every die has been spent"
        if kind in self.start.dice:
            return f"no {PIECE_NAMES[kind]} die is left"
        return f"no {PIECE_NAMES[kind]} die was rolled"

    def _piece_move(self) -> Reason | None:
        if not attacks.of_piece(self.kind, self.origin, 0) & BIT[self.destination]:
            return "bad-shape", _GAITS[self.kind]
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
        return self.destination - self.origin in (2, -2)

    def _castling(self) -> Reason | None:
        kingside = self.destination > self.origin
        letter = "K" if kingside else "Q"
        right = letter if self.white else letter.lower()
        wing = "kingside" if kingside else "queenside"
        if right not in self.start.castling_rights:
            return "castling", f"{self.side} has no right to castle {wing}"
        if right not in self.now.castling_rights:
            return "castling", "the king or that rook has moved, which gave up the right to castle"
        for kind in KING, ROOK:
            if kind not in self.now.dice:
                lacking = self._lacking(kind)
                return "castling", f"castling spends a king die and a rook die, and {lacking}"
        blocked = self._in_the_way(_between(self.home, self.home + (3 if kingside else -4)))
        if blocked:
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
            return "bad-shape", _GAITS[PAWN]
        if not self._kind_at(self.destination):
            return self._en_passant()
        if self._is_ours(self.destination) and self.destination in self.now.en_passant_targets:
            blocker = self._piece(self.destination)
            return "en-passant", f"en passant needs an empty target, and {blocker} stands on it"
        return self._own_piece()

    def _en_passant(self) -> Reason | None:
        name, victim = SQUARE_NAMES[self.destination], self.destination - self.forward
        if self.destination in self.now.en_passant_targets:
            if self._rank(self.destination) == 3:
                return "en-passant", f"{name} is {self.side}'s own en passant target"
            if self.suffix:
                return None
            return "en-passant", (
                "en passant is only for a pawn that has stood beside its victim since the turn"
                " began, and this one arrived during the turn"
            )
        if self.destination in self.start.en_passant_targets:
            return "en-passant", f"the target {name} went with its pawn"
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
        if self.suffix:
            return "promotion", "a pawn that captures the king does not promote"
        return "promotion", "a pawn that reaches the last rank must promote, so add n, b, r or q"

    def _rank(self, square: Square) -> int:
        """Counted from the mover's side, 1 to 8."""
        return (square >> 3) + 1 if self.white else 8 - (square >> 3)

    def _kind_at(self, square: Square) -> int:
        return PIECE_LETTERS.index((self.now.piece_at(square) or "").upper())

    def _is_ours(self, square: Square) -> bool:
        letter = self.now.piece_at(square)
        return letter is not None and letter.isupper() == self.white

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
