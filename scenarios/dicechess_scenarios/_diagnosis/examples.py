"""One wrong answer in words: what the engine did, and what the rules say."""

from dataclasses import dataclass

from .._checking import changed_fields
from .._model import EXPECTATIONS
from .gaps import COUNT, LEGALITY, REACH, Point, board_of_result
from .observations import Observation, size_of
from .signs import is_missing, turn_to, whole_turn


@dataclass(frozen=True)
class Example:
    """What an engine did at one position. The sentences can hold the engine's own text.

    Attributes:
        dfen: The position, as it was sent.
        op: The request that showed it.
        subject: The move or turn, if it is about one.
        deed: A sentence that says what the engine did.
        lesson: A sentence that says what the rules make of it.
        scenario: The id of the scenario with this position, if there is one.
    """

    dfen: str
    variant: str
    op: str
    subject: str
    deed: str
    lesson: str = ""
    scenario: str | None = None

    @property
    def piece_count(self) -> int:
        return size_of(self.dfen, self.op)[0]

    @property
    def size(self) -> tuple[int, int, int]:
        return size_of(self.dfen, self.op)


def example_of(seen: Observation, point: Point, scenario: str | None = None) -> Example:
    """For one of the observation's errors."""
    words = {LEGALITY: _legality, COUNT: _count, REACH: _reach}.get(point.aspect, _field)
    return Example(
        seen.question.dfen, seen.question.variant, seen.op, *words(seen, point), scenario
    )


def _legality(seen: Observation, point: Point) -> tuple[str, str, str]:
    turn, is_legal, position = whole_turn(seen, point), is_missing(seen, point), seen.position
    why = position.explain_move(turn) if seen.op == "moves" else position.explain(turn)
    deed = f"The engine {'does not allow' if is_legal else 'allows'} {turn or 'the pass'}."
    if why.legal != is_legal:
        return turn, deed, f"By the house rules it is {'legal' if is_legal else 'illegal'}."
    return turn, deed, f"By the rules: {why.message}."


def _count(seen: Observation, point: Point) -> tuple[str, str, str]:
    label = EXPECTATIONS[seen.question.field].label
    depth = f" at depth {point.subject}" if point.subject else ""
    return (
        "",
        f"For the {label}{depth} the engine has {seen.given:,}.",
        f"It should have {seen.right:,}.",
    )


def _reach(seen: Observation, point: Point) -> tuple[str, str, str]:
    if not is_missing(seen, point):
        return "", f"The engine reaches {point.subject}.", "No legal turn leads there."
    turn = turn_to(seen.position, point.subject)
    lesson = f"By the rules, {turn} leads there." if turn else "A legal turn leads there."
    return turn or "", f"The engine does not reach {point.subject}.", lesson


def _field(seen: Observation, point: Point) -> tuple[str, str, str]:
    turn, rights, givens = point.subject, [str(seen.right)], [str(seen.given)]
    if isinstance(seen.right, frozenset) and isinstance(seen.given, frozenset):
        turn = turn_to(seen.position, point.subject) or ""
        rights, givens = (
            sorted(dfen for dfen in dfens if board_of_result(dfen) == point.subject)
            for dfens in (seen.right, seen.given)
        )
    changes = (changed_fields(right, given) for right in rights for given in givens)
    right, given = next(change[point.aspect] for change in changes if point.aspect in change)
    after = turn or ("a turn" if seen.op == "results" and seen.position.max_dice() else "the pass")
    deed = f"After {after} the engine has {point.aspect} {'none' if given == '-' else given}."
    return turn, deed, f"It should have {'none' if right == '-' else right}."
