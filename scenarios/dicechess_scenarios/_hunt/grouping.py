"""Gathers a hunt's disagreements by cause, so that one mistake makes one draft."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from .._base import literal
from .._diagnosis import (
    Cause,
    FaultModel,
    Hypothesis,
    Observation,
    Symptom,
    cause_of,
    clarity,
    lacking,
    mismatch_of,
    unexplained_symptoms,
)
from .._faults import FAULTS, Fault
from .disagreement import Disagreement
from .drafts import draft
from .shrinking import shrink

STARTS = 3  # one shrink can end far from the smallest; the best of a few seldom does
SMALL = 4  # pieces: a position of this size is not worth improving on

# The engine's answers at a position, to the questions that are like one that it got wrong.
Look = Callable[[str, Disagreement], Sequence[Observation]]


@dataclass(frozen=True)
class Finding:
    """The smallest of a group of disagreements, and at how many positions the group was seen."""

    disagreement: Disagreement
    sightings: int
    cause: Cause | None = None

    @property
    def fault(self) -> Fault | None:
        return self.cause.fault if self.cause else None

    @property
    def title(self) -> str:
        if self.cause:
            return f"Engine fault: {self.cause.sentence}"
        return f"The engine {self.disagreement.symptom.text}"

    def draft(self) -> dict[str, Any]:
        """A scenario that the engine fails. Its id comes from the position and the question."""
        found = self.disagreement
        key = f"{found.dfen} {found.op} {found.subject}"
        return draft(
            found,
            name=f"hunt-{hashlib.sha256(key.encode()).hexdigest()[:10]}",
            title=self.title,
            description=literal(f"{found.observed} {found.note}".strip()),
            rule=found.symptom.rule,
        )


class Grouping:
    """The wrong answers under each cause, and under each symptom that the causes leave.

    Args:
        tried: Those at the hunt's own positions, which are counted.
        shrunk: Those at positions that shrinking came to.
    """

    def __init__(
        self,
        model: FaultModel,
        look: Look,
        tried: Iterable[Observation],
        shrunk: Iterable[Observation],
    ) -> None:
        self._model = model
        self._look = look
        self._groups: defaultdict[Hypothesis | Symptom, list[Observation]] = defaultdict(list)
        self._sightings: defaultdict[Hypothesis | Symptom, set[str]] = defaultdict(set)
        for answers in (tried, shrunk):
            for seen in sorted((o for o in answers if o.errors), key=lambda seen: seen.work):
                for key in self._keys(seen):
                    self._groups[key].append(seen)
                    if answers is tried:
                        self._sightings[key].add(seen.question.dfen)

    @property
    def positions_left(self) -> set[str]:
        """Those with an answer that the causes do not wholly explain."""
        return {
            d for key, dfens in self._sightings.items() if isinstance(key, Symptom) for d in dfens
        }

    def findings(self) -> list[Finding]:
        """Causes of play, bookkeeping, and then the rest."""
        causes = []
        for hypothesis in (key for key in list(self._groups) if isinstance(key, Hypothesis)):
            smallest = self._smallest(hypothesis)
            assert smallest.seen
            cause = cause_of(hypothesis, self._model, [(smallest.seen, None)])
            causes.append(Finding(smallest, max(1, len(self._sightings[hypothesis])), cause))
        return [*sorted(causes, key=_rank), *sorted(self._by_symptom(), key=_rank)]

    def _by_symptom(self) -> Iterator[Finding]:
        """Signs that stay together on a board from which nothing can be taken have one cause."""
        groups: list[tuple[Disagreement, set[Symptom], set[str]]] = []
        symptoms = [key for key in self._groups if isinstance(key, Symptom)]
        for found in sorted(map(self._smallest, symptoms), key=lambda found: found.size):
            beside = (self._keys(seen) for seen in self._look(found.dfen, found) if seen.errors)
            kin = {found.symptom} | {
                key
                for keys in beside
                for key in keys
                if isinstance(key, Symptom) and key.bookkeeping == found.symptom.bookkeeping
            }
            if alike := next((group for group in groups if group[1] & kin), None):
                alike[1].add(found.symptom)
                alike[2].update(self._sightings[found.symptom])
            else:
                groups.append((found, kin, set(self._sightings[found.symptom])))
        return (Finding(found, max(1, len(dfens))) for found, _, dfens in groups)

    def _keys(self, seen: Observation) -> list[Hypothesis | Symptom]:
        causes = self._model.blame(seen).causes
        hypotheses = [hypothesis for hypothesis in causes if not lacking(hypothesis, self._model)]
        return [*hypotheses, *unexplained_symptoms(seen, self._model)]

    def _smallest(self, key: Hypothesis | Symptom) -> Disagreement:
        def shown_at(dfen: str, like: Disagreement) -> Disagreement | None:
            assert like.seen
            alike = (o for o in self._look(dfen, like) if o.errors and key in self._keys(o))
            seen = min(alike, key=lambda seen: self._clarity(key, seen), default=None)
            # A smaller board is no gain if another cause comes to share the mistake.
            if seen is None or self._clarity(key, seen)[:-1] > self._clarity(key, like.seen)[:-1]:
                return None
            return self._disagreement(key, seen)

        shrunk: list[Disagreement] = []
        for seen in sorted(self._groups[key], key=lambda seen: self._clarity(key, seen))[:STARTS]:
            shrunk.append(shrink(self._disagreement(key, seen), shown_at))
            if shrunk[-1].piece_count <= SMALL:
                break
        return min(shrunk, key=lambda found: found.size)

    def _clarity(self, key: Hypothesis | Symptom, seen: Observation) -> tuple[Any, ...]:
        if isinstance(key, Hypothesis):
            return clarity(key, seen, self._model)
        return (seen.size,)

    def _disagreement(self, key: Hypothesis | Symptom, seen: Observation) -> Disagreement:
        if isinstance(key, Symptom):
            return Disagreement.at(seen, unexplained_symptoms(seen, self._model)[key], key)
        fault = FAULTS[key.name]
        symptom = Symptom(fault.sentence, fault.rule, fault.is_bookkeeping)
        return Disagreement.at(seen, mismatch_of(key, seen, self._model), symptom)


def _rank(finding: Finding) -> tuple[bool, int, str]:
    return finding.disagreement.symptom.bookkeeping, -finding.sightings, finding.title
