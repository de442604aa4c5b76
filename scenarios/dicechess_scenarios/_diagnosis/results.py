"""What a diagnosis says: contradictions, causes, and the symptoms that are left."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from .._base import counted
from .._faults import Fault
from .._model import Result
from .counterexamples import Counterexample

MAX_CLAUSES = 2  # more causes than this are counted in the summary, not spelt out


@dataclass(frozen=True)
class Cause:
    """A known fault that the engine has.

    Attributes:
        failures: Those that it helps to explain.
        example: The smallest at which it shows.
        ops: The ops that have it, if others do not.
        side: The one side for which it shows, if it could show for both.
        rivals: Faults that no answer of the engine tells from this one.
    """

    fault: Fault
    failures: tuple[Result, ...]
    example: Counterexample
    ops: tuple[str, ...] = ()
    side: str | None = None
    rivals: tuple[Fault, ...] = ()

    @property
    def bookkeeping(self) -> bool:
        return self.fault.is_bookkeeping

    @property
    def limit(self) -> str:
        """Where it shows, as words to follow a clause. Empty if that is everywhere."""
        if self.side:
            return f", with {self.side.capitalize()} to move only"
        ops = " and ".join(f'"{op}"' for op in self.ops)
        return f", in {ops} only" if ops else ""

    @property
    def sentence(self) -> str:
        return self.fault.sentence + self.limit


@dataclass(frozen=True)
class SymptomGroup:
    """Failures that look alike, and that no known fault explains. The text follows "the engine"."""

    text: str
    rule: str | None
    failures: tuple[Result, ...]
    example: Counterexample
    bookkeeping: bool = False


@dataclass(frozen=True)
class Diagnosis:
    """What is wrong with an engine.

    Attributes:
        failures: How many scenarios it fails.
        contradictions: The smallest example of each way in which its ops disagree.
        causes: Faults of play before bookkeeping, and those with the most failures first.
        unexplained: In the same order. Each failure that is not wholly explained is in one.
        only_bookkeeping: The failures in which every move, turn and board is right.
        ignorable: The kinds of bookkeeping that are wrong in a way that no cause explains.
    """

    failures: int
    contradictions: tuple[Counterexample, ...] = ()
    causes: tuple[Cause, ...] = ()
    unexplained: tuple[SymptomGroup, ...] = ()
    only_bookkeeping: tuple[Result, ...] = ()
    ignorable: tuple[str, ...] = ()

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(cause.fault for cause in self.causes)

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules to link to."""
        return tuple(dict.fromkeys(fault.rule for fault in self.faults))

    @property
    def left(self) -> tuple[str, ...]:
        """The ids of the unexplained failures."""
        return tuple(r.scenario.id for symptom in self.unexplained for r in symptom.failures)

    @property
    def summary(self) -> str:
        """How far the causes go. It holds no text of the user's."""
        return summary(self.causes, self.failures, len(self.left), "failure")

    @property
    def sentence(self) -> str:
        return "The engine contradicts itself. " * bool(self.contradictions) + self.summary

    def causes_of(self, result: Result) -> tuple[Cause, ...]:
        return tuple(c for c in self.causes if any(failure is result for failure in c.failures))


def summary(causes: Sequence[Cause], count: int, left: int, noun: str) -> str:
    """For so many failures or disagreements, of which some are left unexplained."""
    these = f"this {noun}" if count == 1 else f"these {count:,} {noun}s"
    if not causes:
        return f"No known fault, alone or with another, fits {these}."
    if left == count:
        start = f"{these.capitalize()} {'fits' if count == 1 else 'fit'} in part"
    elif left:
        start = f"{count - left:,} of {these} {'fits' if count - left == 1 else 'fit'}"
    else:
        start = f"{these.capitalize()} {'fits' if count == 1 else 'all fit'}"
    if len(causes) > MAX_CLAUSES:
        books = sum(cause.bookkeeping for cause in causes)
        kinds = f": {len(causes) - books} of play and {books} of bookkeeping" if books else ""
        return f"{start} {counted(len(causes), 'known fault')} together{kinds}."
    if len(causes) == 2:
        sentence = f"{start} two faults together: {causes[0].sentence}; and {causes[1].sentence}."
    else:
        sentence = f"{start}{causes[0].limit}: {causes[0].fault.sentence}."
    rivals = [rival for cause in causes for rival in cause.rivals]
    if len(rivals) == 1:
        return f"{sentence} This would fit as well: {rivals[0].sentence}."
    others = " Other faults would fit as well; more scenarios would tell them apart."
    return sentence + others * bool(rivals)
