"""Describes one wrong answer in words: what the engine did, and what the rules say."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .._checking import changed_fields
from .._model import EXPECTATIONS
from .answer_diff import COUNT, LEGALITY, REACH, Mismatch, board_of_result
from .observations import Observation, size_of
from .symptoms import Symptom, is_missing, turn_to, whole_turn


@dataclass(frozen=True)
class Counterexample:
    """What an engine did at one position. The sentences may contain the engine's own text.

    Attributes:
        dfen: The position, as it was sent.
        op: The op of the request.
        subject: The move or turn, if the example is about one.
        observed: A sentence that says what the engine did.
        note: A sentence to follow it, usually what the rules say.
        scenario: The id of the scenario with this position, if there is one.
        answer: The wrong answer, if the example was made from one.
        stderr: The end of the engine's standard error, if the request failed.
        path: The moves that the engine must play from the position to show the error.
        depth: The depth of the perft that shows it, if the op is ``perft``.
        ignore: The kinds of bookkeeping that a descent left out of a result.
        expected: The right position after the turn, if the example is about one.
        actual: The engine's.
    """

    dfen: str
    variant: str
    op: str
    subject: str
    observed: str
    note: str = ""
    scenario: str | None = None
    answer: Observation | None = field(default=None, compare=False, repr=False)
    stderr: str = ""
    path: tuple[str, ...] = ()
    depth: int = 0
    ignore: tuple[str, ...] = ()
    expected: str | None = None
    actual: str | None = None

    @property
    def piece_count(self) -> int:
        return size_of(self.dfen, self.op)[0]

    @property
    def size(self) -> tuple[int, int, int]:
        return size_of(self.dfen, self.op)

    def to_dict(self) -> dict[str, str | None]:
        """The example under the keys that stored JSON reports use."""
        return {
            "dfen": self.dfen,
            "variant": self.variant,
            "op": self.op,
            "subject": self.subject,
            "deed": self.observed,
            "lesson": self.note,
            "scenario": self.scenario,
            "expected": self.expected,
            "actual": self.actual,
        }


class Disagreement(NamedTuple):
    """One error in an answer, or one failed request."""

    symptom: Symptom
    example: Counterexample


def example_of(
    seen: Observation, mismatch: Mismatch, scenario: str | None = None
) -> Counterexample:
    """Describe one of the observation's errors."""
    words = {LEGALITY: _legality, COUNT: _count, REACH: _reach}.get(mismatch.aspect, _field)
    return Counterexample(
        seen.question.dfen,
        seen.question.variant,
        seen.op,
        *words(seen, mismatch),
        scenario,
        seen,
        expected=_position_in(seen.right, seen.op, mismatch),
        actual=_position_in(seen.given, seen.op, mismatch),
    )


def _position_in(answer: object, op: str, mismatch: Mismatch) -> str | None:
    """The resulting position in an answer that the mismatch is about."""
    if op == "results" and isinstance(answer, frozenset):
        dfens = (str(dfen) for dfen in answer if board_of_result(dfen) == mismatch.subject)
        return min(dfens, default=None)
    return (
        answer
        if op == "apply" and isinstance(answer, str) and mismatch.aspect != LEGALITY
        else None
    )


def _legality(seen: Observation, mismatch: Mismatch) -> tuple[str, str, str]:
    turn, is_legal, position = whole_turn(seen, mismatch), is_missing(seen, mismatch), seen.position
    why = (seen.game.explain_move if seen.op == "moves" else seen.game.explain_turn)(position, turn)
    observed = f"The engine {'does not allow' if is_legal else 'allows'} {turn or 'the pass'}."
    if why.legal != is_legal:
        return turn, observed, f"By the house rules it is {'legal' if is_legal else 'illegal'}."
    return turn, observed, f"By the rules: {why.message}."


def _count(seen: Observation, mismatch: Mismatch) -> tuple[str, str, str]:
    label = EXPECTATIONS[seen.question.field].label
    depth = f" at depth {mismatch.subject}" if mismatch.subject else ""
    return (
        "",
        f"For the {label}{depth} the engine has {seen.given:,}.",
        f"It should have {seen.right:,}.",
    )


def _reach(seen: Observation, mismatch: Mismatch) -> tuple[str, str, str]:
    if not is_missing(seen, mismatch):
        return "", f"The engine reaches {mismatch.subject}.", "No legal turn leads there."
    turn = turn_to(seen, mismatch.subject)
    note = f"By the rules, {turn} leads there." if turn else "A legal turn leads there."
    return turn or "", f"The engine does not reach {mismatch.subject}.", note


def _field(seen: Observation, mismatch: Mismatch) -> tuple[str, str, str]:
    turn, rights, givens = mismatch.subject, [str(seen.right)], [str(seen.given)]
    if isinstance(seen.right, frozenset) and isinstance(seen.given, frozenset):
        turn = turn_to(seen, mismatch.subject) or ""
        rights, givens = (
            sorted(dfen for dfen in dfens if board_of_result(dfen) == mismatch.subject)
            for dfens in (seen.right, seen.given)
        )
    changes = (changed_fields(right, given) for right in rights for given in givens)
    right, given = next(change[mismatch.aspect] for change in changes if mismatch.aspect in change)
    after = turn or ("a turn" if seen.op == "results" and seen.position.max_dice() else "the pass")
    observed = (
        f"After {after} the engine has {mismatch.aspect} {'none' if given == '-' else given}."
    )
    return turn, observed, f"It should have {'none' if right == '-' else right}."
