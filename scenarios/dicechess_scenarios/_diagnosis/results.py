"""The result of a diagnosis, whether of a check or of a hunt."""

from __future__ import annotations

from dataclasses import dataclass

from .._base import counted
from .._faults import Fault
from .._model import Result, Statement
from .counterexamples import Counterexample


@dataclass(frozen=True, kw_only=True)
class FailureGroup:
    """Failures that seem to come from one bug.

    Attributes:
        count: How many there are.
        failures: Their results. A hunt has none.
        example: The clearest and smallest of them.
        statement: The sentence of the rulebook that they break, if a report has found one.
        impossible: If all are at positions that the game cannot reach, why the example is one.
    """

    count: int
    failures: tuple[Result, ...]
    example: Counterexample
    statement: Statement | None = None
    impossible: str | None = None


@dataclass(frozen=True, kw_only=True)
class Cause(FailureGroup):
    """A known fault that the engine has, with the failures that it helps to explain.

    Attributes:
        ops: The ops that have the fault, if the others do not.
        side: The side that has the fault, if the other does not.
        rivals: Faults that fit the engine's answers equally well.
    """

    fault: Fault
    ops: tuple[str, ...] = ()
    side: str | None = None
    rivals: tuple[Fault, ...] = ()

    @property
    def bookkeeping(self) -> bool:
        return self.fault.is_bookkeeping

    @property
    def limit(self) -> str:
        """The side or ops that have the fault, as the end of a sentence. Empty if all do."""
        if self.side:
            return f", with {self.side.capitalize()} to move only"
        ops = " and ".join(f'"{op}"' for op in self.ops)
        return f", in {ops} only" if ops else ""

    @property
    def name(self) -> str:
        return self.fault.name + self.limit

    @property
    def sentence(self) -> str:
        return self.fault.sentence + self.limit


@dataclass(frozen=True, kw_only=True)
class SymptomGroup(FailureGroup):
    """Similar failures that no known fault explains. ``text`` follows the words "the engine"."""

    text: str
    rule: str | None
    bookkeeping: bool

    @property
    def name(self) -> str:
        return self.text + ", at impossible positions" * bool(self.impossible)


@dataclass(frozen=True)
class Diagnosis:
    """What is wrong with an engine.

    Attributes:
        failures: How many failures there are.
        contradictions: The smallest example of each way in which the engine's ops disagree.
        causes: Faults of play, bookkeeping, then those only at impossible positions. Within
            each, the most failures come first.
        unexplained: In the same order. Each failure that is not fully explained is in one group.
        only_bookkeeping: The failures in which every move, turn and board is right.
        ignorable: The kinds of bookkeeping that are wrong in a way that no cause explains.
        in_part: How many of the unexplained failures a cause helps to explain.
        unit: What to call one failure.
    """

    failures: int
    contradictions: tuple[Counterexample, ...] = ()
    causes: tuple[Cause, ...] = ()
    unexplained: tuple[SymptomGroup, ...] = ()
    only_bookkeeping: tuple[Result, ...] = ()
    ignorable: tuple[str, ...] = ()
    in_part: int = 0
    unit: str = "failure"

    @property
    def groups(self) -> tuple[Cause | SymptomGroup, ...]:
        return (*self.causes, *self.unexplained)

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(cause.fault for cause in self.causes)

    @property
    def unexplained_ids(self) -> tuple[str, ...]:
        return tuple(r.scenario.id for symptom in self.unexplained for r in symptom.failures)

    @property
    def summary(self) -> str:
        """How many failures the causes explain. It contains no text from the user."""
        left = sum(group.count for group in self.unexplained)
        return _summary(self.causes, self.failures, left, self.in_part, self.unit)

    @property
    def sentence(self) -> str:
        return "The engine contradicts itself. " * bool(self.contradictions) + self.summary

    def causes_of(self, result: Result) -> tuple[Cause, ...]:
        return tuple(c for c in self.causes if any(failure is result for failure in c.failures))


def _summary(causes: tuple[Cause, ...], count: int, left: int, in_part: int, noun: str) -> str:
    these = f"this {noun}" if count == 1 else f"these {count:,} {noun}s"
    if not causes:
        return f"No known fault, alone or with another, fits {these}."
    whole = count - left
    fitting = whole or in_part
    verb = "fits" if fitting == 1 else "all fit" if whole == count else "fit"
    start = f"{these.capitalize() if fitting == count else f'{fitting:,} of {these}'} {verb}"
    if in_part:
        start += f" in full, and {in_part:,} more in part," if whole else " in part"
    if len(causes) > 1:
        return f"{start} {counted(len(causes), 'known fault')} together."
    (cause,), start = causes, start.rstrip(",")
    others = " Other faults would fit as well; more scenarios would tell them apart."
    return f"{start}{cause.limit}: {cause.fault.sentence}." + others * bool(cause.rivals)
