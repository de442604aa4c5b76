"""Why a move or turn is legal or not, and the error that carries that reason."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicechess._errors import DiceChessError

if TYPE_CHECKING:
    from dicechess._position.turn import Turn

# Each reason code, and the rule that it comes from.
RULE_OF_CODE = {
    "legal": "maximum",
    "king-capture": "king-capture",
    "forced-pass": "pass",
    "no-piece": "movement",
    "wrong-side": "micro-moves",
    "no-die": "dice",
    "bad-shape": "movement",
    "blocked": "movement",
    "castling": "castling",
    "en-passant": "en-passant",
    "promotion": "promotion",
    "turn-over": "king-capture",
    "maximum": "maximum",
    "unfinished": "maximum",
    "cannot-pass": "pass",
}
_LEGAL_CODES = ("legal", "king-capture", "forced-pass")


class Explanation:
    """Why a move or turn is legal or not. True in an ``if`` when it is legal."""

    __slots__ = ("code", "message", "reason", "witness")

    def __init__(self, code: str, message: str, witness: Turn | None, reason: str = "") -> None:
        self.code = code
        """A reason for programs, such as ``no-die`` or ``maximum``."""
        self.message = message
        """A sentence for players."""
        self.witness = witness
        """A legal turn that backs the message up; None only when the side must pass."""
        self.reason = reason or message
        """The message without the moves, for a place that already shows them."""

    @property
    def legal(self) -> bool:
        return self.code in _LEGAL_CODES

    @property
    def rule(self) -> str:
        """The id of the rule that decides it."""
        return RULE_OF_CODE[self.code]

    def to_dict(self) -> dict[str, bool | str | None]:
        return {
            "legal": self.legal,
            "code": self.code,
            "rule": self.rule,
            "message": str(self.message),  # plain text, which any serialiser takes
            "witness": self.witness.uci() if self.witness else None,
        }

    def __bool__(self) -> bool:
        return self.legal

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Explanation):
            return NotImplemented
        return self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.code, self.message))

    def __str__(self) -> str:
        return str(self.message)

    def __repr__(self) -> str:
        return f"<Explanation {self.code}: {self.message}>"


class IllegalMoveError(DiceChessError):
    """A well-formed move or turn that the rules forbid here."""

    def __init__(self, explanation: Explanation) -> None:
        super().__init__(explanation.message)
        self.explanation = explanation

    def __reduce__(self) -> tuple[type[IllegalMoveError], tuple[Explanation]]:
        return type(self), (self.explanation,)
