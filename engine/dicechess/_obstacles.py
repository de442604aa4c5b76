"""Words for why a micro-move cannot be played at all, whatever the maximum rule says."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicechess._attempt import Attempt, Reason
from dicechess._core.codes import KING, PAWN, ROOK
from dicechess._core.geometry import SQUARE_NAMES
from dicechess._names import PIECE_NAMES

if TYPE_CHECKING:
    from dicechess._position import Position
    from dicechess._progress import TurnInProgress


def obstacle(start: Position, progress: TurnInProgress, uci: str) -> Reason:
    """Why a move that the generator did not offer cannot follow the moves so far."""
    if progress._captured_king():
        return "turn-over", "capturing the king ended the turn"
    return _DiceAttempt(start, progress, uci).reason()


class _DiceAttempt(Attempt):
    def __init__(self, start: Position, progress: TurnInProgress, uci: str) -> None:
        super().__init__(progress.position.piece_at, start.side_to_move, uci)
        self.start, self.now = start, progress.position

    def reason(self) -> Reason:
        if not_ours := self._ownership():
            return not_ours
        if self._looks_like_castling():
            return self._castling() or self._promotion()
        if self.kind not in self.now.dice:
            return "no-die", self._lacking(self.kind)
        return self._movement() or self._promotion()

    def _lacking(self, kind: int) -> str:
        if self.start.dice and not self.now.dice:
            return "every die has been spent"
        if kind in self.start.dice:
            return f"no {PIECE_NAMES[kind]} die is left"
        return f"no {PIECE_NAMES[kind]} die was rolled"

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
        return self._castling_path()

    def _own_piece(self) -> Reason | None:
        on_target = self.kind == PAWN and self.destination in self.now.en_passant_targets
        if on_target and self._is_ours(self.destination):
            blocker = self._piece(self.destination)
            return "en-passant", f"en passant needs an empty target, and {blocker} stands on it"
        return super()._own_piece()

    def _en_passant(self) -> Reason | None:
        name = SQUARE_NAMES[self.destination]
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
        return super()._en_passant()

    def _promotion(self) -> Reason:
        if self.suffix and self.kind == PAWN and self._rank(self.destination) == 8:
            return "promotion", "a pawn that captures the king does not promote"
        return super()._promotion()
