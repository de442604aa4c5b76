"""One point on which an engine differs from ours, and what makes two such points alike."""

from dataclasses import dataclass
from typing import Literal

from dicechess import PIECE_NAMES, Explanation, Position, dfen_fields, parse_square

from .._model import Breakdown, Difference

Op = Literal["moves", "turns", "apply"]

BREAKDOWN_SYMPTOMS = {"crash": "crashes", "timeout": "hangs", "reply": "gives an unusable reply"}
_WRONGLY_ALLOWED = {
    "castling": "castling that the rules forbid",
    "en-passant": "a capture en passant that the rules forbid",
    "promotion": "a wrong promotion",
    "maximum": "a turn that spends too few dice",
    "unfinished": "a turn that stops early",
    "cannot-pass": "a pass while there are moves",
    "turn-over": "a move after the king is captured",
    "no-die": "a move without its die",
    "no-piece": "a move from an empty square",
    "wrong-side": "a move by the other side",
}


@dataclass(frozen=True)
class Disagreement:
    """What an engine did at one position.

    Attributes:
        dfen: The position, as it was sent.
        op: The request that showed it.
        symptom: Says what the engine does, without squares. Those that share it are alike.
        subject: The move or turn, if it is about one.
        detail: How the answer differs from ours, or why there was no usable one.
    """

    dfen: str
    op: Op
    symptom: str
    subject: str
    detail: Difference | Breakdown

    @property
    def is_breakdown(self) -> bool:
        return isinstance(self.detail, Breakdown)

    @property
    def piece_count(self) -> int:
        return sum(map(str.isalpha, dfen_fields(self.dfen).placement))

    @property
    def size(self) -> tuple[int, int, bool]:
        return self.piece_count, len(dfen_fields(self.dfen).dice), self.op != "moves"

    @property
    def deed(self) -> str:
        """A sentence that says what the engine did."""
        detail, subject = self.detail, self.subject or "the pass"
        if isinstance(detail, Breakdown):
            return f'The request for "{self.op}" failed: {detail.cause}.'
        return {
            "missing": f"The engine does not allow {subject}.",
            "unexpected": f"The engine allows {subject}.",
            "wrong": f"After {subject} the engine has {detail.actual}.",
        }[detail.kind]

    @property
    def lesson(self) -> str:
        """A sentence that says what the rules make of the subject."""
        if isinstance(self.detail, Breakdown):
            return ""
        if self.detail.kind == "wrong":
            return f"By the rules, {self.subject or 'the pass'} leads to {self.detail.expected}."
        return f"By the rules: {self.detail.message}."

    @property
    def rule(self) -> str | None:
        return None if isinstance(self.detail, Breakdown) else self.detail.rule


def missing_symptom(position: Position, moves: list[str]) -> str:
    """For legal moves of which the engine allows all but the last."""
    if not moves:
        return "refuses a forced pass"
    turn = position.begin_turn()
    for earlier in moves[:-1]:
        turn = turn.play(earlier)
    move = next(legal for legal in turn.legal_moves() if legal.uci() == moves[-1])
    if move.is_castling:
        return "refuses castling"
    if move.is_en_passant:
        return "refuses a capture en passant"
    if move.promotion:
        return "refuses a promotion"
    return f"refuses a {_mover(position, moves)}'s move"


def unexpected_symptom(position: Position, moves: list[str], why: Explanation) -> str:
    """For moves of which the rules allow all but the last."""
    if why.code in _WRONGLY_ALLOWED:
        return f"allows {_WRONGLY_ALLOWED[why.code]}"
    return f"allows an impossible {_mover(position, moves)}'s move"


def _mover(position: Position, moves: list[str]) -> str:
    """The name of the piece that makes the last of these moves."""
    square, letter = moves[-1][:2], ""
    for move in reversed(moves[:-1]):
        if move[2:4] == square:
            square, letter = move[:2], letter or move[4:]
    letter = letter or position.piece_at(parse_square(square)) or "R"  # a rook that has castled
    return PIECE_NAMES["PNBRQK".index(letter.upper()) + 1]
