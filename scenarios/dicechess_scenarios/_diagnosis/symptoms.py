"""Failures that no known fault explains, in as few groups as their symptoms allow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from .._checking import BOOKKEEPING
from .._model import EXPECTATIONS, Difference, Result
from .._variants import variant_of
from .examples import Example
from .findings import Symptom
from .signs import BREAKDOWNS, Sign

WRONG_SCENARIO = Sign("fails a scenario that our engine fails too")
Showing = Mapping[Sign, Example]


def by_symptom(results: Iterable[Result]) -> tuple[Symptom, ...]:
    """The failures among these, of any game, grouped by their differences alone."""
    return grouped([(r, dict(plain_signs(r))) for r in results if r.status == "failed"])


def grouped(failures: Sequence[tuple[Result, Showing]]) -> tuple[Symptom, ...]:
    """Each goes under the commonest of its signs, and under one of play if it has any."""
    symptoms, rest = [], list(failures)
    while rest:
        counts = Counter(sign for _, showing in rest for sign in showing)
        sign = min(counts, key=lambda sign: (sign.bookkeeping, -counts[sign], sign.text))
        own = [(result, showing[sign]) for result, showing in rest if sign in showing]
        rest = [(result, showing) for result, showing in rest if sign not in showing]
        example = min((example for _, example in own), key=lambda example: example.size)
        results = tuple(result for result, _ in own)
        symptoms.append(Symptom(sign.text, sign.rule, results, example, sign.bookkeeping))
    return tuple(symptoms)


def ignorable(failures: Sequence[tuple[Result, Showing]]) -> tuple[str, ...]:
    """The kinds of bookkeeping among the signs, which need not be all those of the failures."""
    kinds: set[str] = set()
    for result, showing in failures:
        for sign in showing:
            if sign.kind:
                kinds.add(sign.kind)
            elif sign.bookkeeping:
                kinds.update(kind for d in result.differences for kind in d.bookkeeping)
    return tuple(kind for kind in BOOKKEEPING if kind in kinds)


def plain_signs(
    result: Result, differences: Iterable[Difference] | None = None
) -> Iterator[tuple[Sign, Example]]:
    """The signs of a breakdown and of differences, for those that are not known as observations."""
    scenario, game = result.scenario, variant_of(result.scenario)
    where = "" if game.has_known_faults else f" in {game.title[0].lower()}{game.title[1:]}"

    def example(op: str, subject: str, deed: str, lesson: str = "") -> Example:
        return Example(scenario.fen_as_written, game.name, op, subject, deed, lesson, scenario.id)

    if error := result.error:
        sign = BREAKDOWNS[error.kind]
        yield Sign(sign.text + where), example("", "", f"No answer: {error.cause}.")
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
            Sign(text + where, rule, bool(difference.bookkeeping)),
            example(row.op, subject, *words),
        )
