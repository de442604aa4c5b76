"""Failures that no known fault explains, in as few groups as their symptoms allow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from .._checking import BOOKKEEPING
from .._model import EXPECTATIONS, Difference, Result
from .._variants import variant_of
from .counterexamples import Counterexample
from .results import SymptomGroup
from .symptoms import FAILURE_SYMPTOMS, Symptom

WRONG_SCENARIO = Symptom("fails a scenario that our engine fails too")
Showing = Mapping[Symptom, Counterexample]


def by_symptom(results: Iterable[Result]) -> tuple[SymptomGroup, ...]:
    """The failures among these, of any game, grouped by their differences alone."""
    return grouped([(r, dict(plain_symptoms(r))) for r in results if r.status == "failed"])


def grouped(failures: Sequence[tuple[Result, Showing]]) -> tuple[SymptomGroup, ...]:
    """Each goes under the commonest of its symptoms, and under one of play if it has any."""
    symptoms, rest = [], list(failures)
    while rest:
        counts = Counter(symptom for _, showing in rest for symptom in showing)
        symptom = min(
            counts, key=lambda symptom: (symptom.bookkeeping, -counts[symptom], symptom.text)
        )
        own = [(result, showing[symptom]) for result, showing in rest if symptom in showing]
        rest = [(result, showing) for result, showing in rest if symptom not in showing]
        example = min((example for _, example in own), key=lambda example: example.size)
        results = tuple(result for result, _ in own)
        symptoms.append(
            SymptomGroup(symptom.text, symptom.rule, results, example, symptom.bookkeeping)
        )
    return tuple(symptoms)


def ignorable(failures: Sequence[tuple[Result, Showing]]) -> tuple[str, ...]:
    """The kinds of bookkeeping among the symptoms, which need not be all those of the failures."""
    kinds: set[str] = set()
    for result, showing in failures:
        for symptom in showing:
            if symptom.kind:
                kinds.add(symptom.kind)
            elif symptom.bookkeeping:
                kinds.update(kind for d in result.differences for kind in d.bookkeeping)
    return tuple(kind for kind in BOOKKEEPING if kind in kinds)


def plain_symptoms(
    result: Result, differences: Iterable[Difference] | None = None
) -> Iterator[tuple[Symptom, Counterexample]]:
    """The symptoms of a breakdown and of differences, for those that are not known as observations."""
    scenario, game = result.scenario, variant_of(result.scenario)
    where = "" if game.has_known_faults else f" in {game.title[0].lower()}{game.title[1:]}"

    def example(op: str, subject: str, observed: str, note: str = "") -> Counterexample:
        return Counterexample(
            scenario.fen_as_written, game.name, op, subject, observed, note, scenario.id
        )

    if error := result.error:
        symptom = FAILURE_SYMPTOMS[error.kind]
        yield Symptom(symptom.text + where), example("", "", f"No answer: {error.cause}.")
    for difference in reversed(list(result.differences if differences is None else differences)):
        row, subject, message = (
            EXPECTATIONS[difference.field],
            difference.subject,
            difference.message,
        )
        noun = "move" if row.op == "moves" else game.turn_word
        if difference.kind == "wrong":
            text = f"gets the {'bookkeeping' if difference.bookkeeping else row.label} wrong"
            words = f"{message[0].upper()}{message[1:]}.", ""
        elif difference.kind == "missing":
            text = f"refuses a legal {noun}"
            words = f"The engine does not allow {subject or 'the pass'}.", f"{message}."
        else:
            text = f"allows an illegal {noun}"
            words = f"The engine allows {subject or 'the pass'}.", f"{message}."
        rule = difference.rule and game.anchor(difference.rule)
        yield (
            Symptom(text + where, rule, bool(difference.bookkeeping)),
            example(row.op, subject, *words),
        )
