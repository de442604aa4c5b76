"""Why a micro-move cannot be played at all, whatever the maximum rule says."""

from dicechess._core.codes import KING, PAWN, ROOK
from dicechess._core.geometry import BIT, C1, D1, F1, G1, SQUARE_NAMES, Square, squares_of
from dicechess._explain.attempt import Attempt, Reason
from dicechess._notation import PIECE_NAMES
from dicechess._partial_turn import PartialTurn


def why_unplayable(turn: PartialTurn, uci: str) -> Reason:
    """Why a move that the generator did not offer cannot follow the moves so far."""
    if turn._captured_king():
        return "turn-over", "capturing the king ended the turn"
    attempt = _Chess960Attempt if turn._board.chess960 else _DiceAttempt
    return attempt(turn, uci).reason()


class _DiceAttempt(Attempt):
    def __init__(self, turn: PartialTurn, uci: str) -> None:
        self.start, self.now = turn._board, turn._board.after_moves(turn._packed)
        self.rolled, self.dice_left = turn._dice, turn.dice_left
        white = self.start.white_to_move
        super().__init__(self.now.kind_at, self.now.white if white else self.now.black, white, uci)

    def reason(self) -> Reason:
        if not_ours := self._ownership():
            return not_ours
        if self._looks_like_castling():
            return self._castling() or self._promotion()
        if self.kind not in self.dice_left:
            return "no-die", self._missing_die(self.kind)
        return self._movement() or self._promotion()

    def _missing_die(self, kind: int) -> str:
        if self.rolled and not self.dice_left:
            return "every die has been spent"
        if kind in self.rolled:
            return f"no {PIECE_NAMES[kind]} die is left"
        return f"no {PIECE_NAMES[kind]} die was rolled"

    def _castling(self) -> Reason | None:
        rook, in_words = self._castling_rook()
        if not self.start.rights & BIT[rook]:
            return "castling", f"{self.side} has no right to castle {in_words}"
        if not self.now.rights & BIT[rook]:
            return "castling", "the king or that rook has moved, which gave up the right to castle"
        for kind in KING, ROOK:
            if kind not in self.dice_left:
                missing = self._missing_die(kind)
                return "castling", f"castling spends a king die and a rook die, and {missing}"
        return self._castling_path()

    def _castling_rook(self) -> tuple[Square, str]:
        if self.destination > self.origin:
            return self.home + 3, "kingside"
        return self.home - 4, "queenside"

    def _own_piece(self) -> Reason | None:
        on_target = self.kind == PAWN and self.now.targets & BIT[self.destination]
        if on_target and self._is_ours(self.destination):
            blocker = self._piece(self.destination)
            return "en-passant", f"en passant needs an empty target, and {blocker} stands on it"
        return super()._own_piece()

    def _en_passant(self) -> Reason | None:
        name = SQUARE_NAMES[self.destination]
        if self.now.targets & BIT[self.destination]:
            if self._rank(self.destination) == 3:
                return "en-passant", f"{name} is {self.side}'s own en passant target"
            if self.suffix:
                return None
            return "en-passant", (
                "en passant is only for a pawn that has stood beside its victim since the turn"
                " began, and this one arrived during the turn"
            )
        if self.start.targets & BIT[self.destination]:
            return "en-passant", f"the target {name} went with its pawn"
        return super()._en_passant()

    def _promotion(self) -> Reason:
        if self.suffix and self.kind == PAWN and self._rank(self.destination) == 8:
            return "promotion", "a pawn that captures the king does not promote"
        return super()._promotion()


class _Chess960Attempt(_DiceAttempt):
    """Castling is written as the king taking its own rook."""

    def reason(self) -> Reason:
        reason = super().reason()
        if reason[0] == "bad-shape" and (rook := self._intended_rook()) is not None:
            written = SQUARE_NAMES[self.origin] + SQUARE_NAMES[rook]
            return "castling", (
                f"in Chess960, castling is written as the king taking its own rook, {written}"
            )
        return reason

    def _king_keeps_to_first_rank(self) -> bool:
        return self.kind == KING and self._rank(self.origin) == self._rank(self.destination) == 1

    def _intended_rook(self) -> Square | None:
        """The rook with which the king would castle onto the destination."""
        if self._king_keeps_to_first_rank():
            for rook in filter(self._is_ours, squares_of(self.now.rights)):
                if self._landings(rook)[0] == self.destination:
                    return rook
        return None

    def _landings(self, rook: Square) -> tuple[Square, Square]:
        """Where the king and the rook end."""
        rank = self.origin & 56
        return (rank + G1, rank + F1) if rook > self.origin else (rank + C1, rank + D1)

    def _looks_like_castling(self) -> bool:
        onto_rook = self._is_ours(self.destination) and self._kind_at(self.destination) == ROOK
        return onto_rook and self._king_keeps_to_first_rank()

    def _castling_rook(self) -> tuple[Square, str]:
        return self.destination, f"with {self._piece(self.destination)}"

    def _castling_path(self) -> Reason | None:
        pair = self.origin, self.destination
        for start, end in zip(pair, self._landings(self.destination), strict=True):
            step = 1 if end > start else -1
            way = [square for square in range(start, end + step, step) if square not in pair]
            if blocked := self._in_the_way(way):
                piece = PIECE_NAMES[self._kind_at(start)]
                return "castling", (
                    f"castling takes the {piece} to {SQUARE_NAMES[end]}, and {blocked[1]}"
                )
        return None
