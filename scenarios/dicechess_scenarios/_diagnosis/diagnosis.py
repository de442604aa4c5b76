"""From an engine's answers to the known fault, or pair of faults, that would give just those."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from .._checking import check_scenario
from .._faults import Fault, Question, expectations
from .._model import EXPECTATIONS, Answer, Result
from .._variants import variant_of
from .fitting import Fit, Observation, best_fits


@dataclass(frozen=True)
class Diagnosis:
    """What an engine's wrong answers have in common.

    Attributes:
        faults: The one or two faults that give exactly the engine's answers, or none.
        sentence: Says so, or says that nothing fits. It holds no text of the user's.
        rival: The faults that the sentence names as fitting as well, if it names any.
    """

    faults: tuple[Fault, ...]
    sentence: str
    rival: tuple[Fault, ...] = ()

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules to link to."""
        return tuple(dict.fromkeys(fault.rule for fault in self.faults))


def diagnose(results: Iterable[Result]) -> Diagnosis | None:
    """Diagnose an engine from all of its results, since the passes rule faults out too.

    A crash is no answer, and a scenario that the true rules fail says nothing of the engine. If
    there is no other failure, there is nothing to diagnose.
    """
    usable = [result for result in results if variant_of(result.scenario).has_known_faults]
    if not any(result.differences for result in usable):
        return None
    sound = [result for result in usable if check_scenario(result.scenario).status != "failed"]
    failures = sum(bool(result.differences) for result in sound)
    if not failures:
        return None
    observations = [observation for result in sound for observation in _observations(result)]
    diagnosis = describe(best_fits(observations), failures, "failure")
    if others := sum(result.status == "failed" for result in usable) - failures:
        aside = (
            f"Left aside: {others:,} more, where the engine broke down or the scenario is wrong."
        )
        return replace(diagnosis, sentence=f"{diagnosis.sentence} {aside}")
    return diagnosis


def describe(fits: Sequence[Fit], count: int, noun: str) -> Diagnosis:
    """Put the fits of so many failures or disagreements into words."""
    these = f"this {noun}" if count == 1 else f"these {count:,} {noun}s"
    if not fits:
        return Diagnosis((), f"No known fault, alone or with another, fits {these}.")
    best, *others = fits
    verb = "fits" if count == 1 else "all fit"
    pair = " two faults together" if len(best.names) == 2 else ""
    side = f", with {best.side.capitalize()} to move only" if best.side else ""
    sentence = f"{these.capitalize()} {verb}{pair}{side}: {_clauses(best)}."
    if len(others) == 1:
        sentence += f" This would fit as well: {_clauses(others[0])}."
    elif others:
        sentence += " Other faults would fit as well; more scenarios would tell them apart."
    return Diagnosis(best.faults, sentence, others[0].faults if len(others) == 1 else ())


def _clauses(fit: Fit) -> str:
    return "; and ".join(fault.sentence for fault in fit.faults)


def _observations(result: Result) -> Iterator[Observation]:
    for question, expected in expectations(result.scenario):
        cut_short = result.omitted and EXPECTATIONS[question.field].reader == "all turns"
        if not cut_short:
            given = _given(result, question, expected)
            if given != expected or question.field in result.checked:
                yield Observation(question, expected, given)


def _given(result: Result, question: Question, expected: Answer) -> Answer:
    """The engine's answer, recovered from the way in which it differed."""
    differences = [d for d in result.differences if d.field == question.field]
    if isinstance(expected, frozenset):
        return expected ^ {difference.subject for difference in differences}
    for difference in differences:
        if difference.subject == question.turn:
            if difference.kind == "wrong":
                return difference.actual
            return not expected if isinstance(expected, bool) else None
    return expected
