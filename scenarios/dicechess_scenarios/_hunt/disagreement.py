"""One point on which an engine differs from ours, and what makes two such points alike."""

from dataclasses import dataclass
from typing import Literal

from dicechess import PIECE_NAMES, Explanation, Position, parse_square

from .._checking import about_result

Op = Literal["moves", "turns", "apply"]
Kind = Literal["missing", "unexpected", "wrong", "breakdown"]

_RESULT_FIELDS = (
    "placement",
    "side to move",
    "castling rights",
    "en passant targets",
    "half-move clock",
    "move number",
    "dice",
)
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
        kind: As in a `Difference`, or ``breakdown`` if there was no usable answer.
        symptom: Says what the engine does, without squares. Those that share it are alike.
        subject: The move or turn, if it is about one.
        given: The engine's DFEN, or how it broke down. This is users' text.
        stderr: The end of its standard error, if it broke down. So is this.
    """

    dfen: str
    op: Op
    kind: Kind
    symptom: str
    subject: str = ""
    given: str = ""
    stderr: str = ""

    @property
    def piece_count(self) -> int:
        return sum(map(str.isalpha, self.dfen.split()[0]))

    @property
    def size(self) -> tuple[int, int, bool]:
        return self.piece_count, len(self.dfen.split()[-1]), self.op != "moves"

    @property
    def deed(self) -> str:
        """A sentence that says what the engine did."""
        subject = self.subject or "the pass"
        return {
            "missing": f"The engine does not allow {subject}.",
            "unexpected": f"The engine allows {subject}.",
            "wrong": f"After {subject} the engine has {self.given}.",
            "breakdown": f'The request for "{self.op}" failed: {self.given}.',
        }[self.kind]

    @property
    def lesson(self) -> str:
        """A sentence that says what the rules make of the subject."""
        if self.kind == "breakdown":
            return ""
        if self.kind == "wrong":
            return f"By the rules, {self.subject or 'the pass'} leads to {self._result}."
        return f"By the rules: {self._explanation.message}."

    @property
    def rule(self) -> str | None:
        if self.kind == "wrong":
            return about_result(self.subject, self._result, self.given).rule
        return None if self.kind == "breakdown" else self._explanation.rule

    @property
    def _result(self) -> str:
        return Position.from_dfen(self.dfen).play(self.subject).dfen()

    @property
    def _explanation(self) -> Explanation:
        position = Position.from_dfen(self.dfen)
        return (position.explain_move if self.op == "moves" else position.explain)(self.subject)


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


def breakdown_symptom(cause: str) -> str:
    if cause.startswith(("the engine exited", "the engine was ended")):
        return "crashes"
    return "hangs" if cause.startswith("the engine timed out") else "gives an unusable reply"


def result_symptoms(right: str, given: str) -> list[str]:
    ours, theirs = ([*dfen.split(), *[""] * 7] for dfen in (right, given))
    wrong = [name for i, name in enumerate(_RESULT_FIELDS) if ours[i] != theirs[i]]
    return [f"gets the {name} wrong" for name in wrong or ["position"]]


def _mover(position: Position, moves: list[str]) -> str:
    """The name of the piece that makes the last of these moves."""
    square, letter = moves[-1][:2], ""
    for move in reversed(moves[:-1]):
        if move[2:4] == square:
            square, letter = move[:2], letter or move[4:]
    letter = letter or position.piece_at(parse_square(square)) or "R"  # a rook that has castled
    return PIECE_NAMES["PNBRQK".index(letter.upper()) + 1]
