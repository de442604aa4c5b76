"""Gathers a hunt's disagreements, so that one mistake makes one draft."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from .._base import literal
from .._diagnosis import Observation
from .._faults import FAULTS, Fault, Predictor, TooLargeError
from .disagreement import Disagreement
from .drafts import draft


class Specimen(NamedTuple):
    """A shrunken disagreement, with all else that the engine says at its position."""

    disagreement: Disagreement
    symptoms: set[str]
    observations: list[Observation]


@dataclass(frozen=True)
class Finding:
    """The smallest of a group of disagreements, and at how many positions the group was seen."""

    disagreement: Disagreement
    sightings: int
    fault: Fault | None = None

    @property
    def title(self) -> str:
        if self.fault:
            return f"Engine fault: {self.fault.sentence}"
        return f"The engine {self.disagreement.symptom}"

    def draft(self) -> dict[str, Any]:
        """A scenario that the engine fails. Its id comes from the position and the question."""
        found = self.disagreement
        key = f"{found.dfen} {found.op} {found.subject}"
        return draft(
            found,
            name=f"hunt-{hashlib.sha256(key.encode()).hexdigest()[:10]}",
            title=self.title,
            description=literal(f"{found.deed} {found.lesson}".strip()),
            rule=self.fault.rule if self.fault else found.rule,
        )


def _by_symptom(specimens: Sequence[Specimen], sightings: Sequence[set[str]]) -> list[Finding]:
    """Symptoms that stay together on a board from which nothing can be taken have one cause."""
    groups: list[tuple[Specimen, set[str]]] = []
    for specimen in specimens:
        alike = next((seen for _, seen in groups if seen & specimen.symptoms), None)
        if alike is None:
            groups.append((specimen, set(specimen.symptoms)))
        else:
            alike.add(specimen.disagreement.symptom)
    return [Finding(first.disagreement, _count(sightings, seen)) for first, seen in groups]


def group(
    specimens: Sequence[Specimen], sightings: Sequence[set[str]], names: Sequence[str]
) -> list[Finding]:
    """One group for each diagnosed fault, and the rest by symptom."""
    findings, rest = [], list(specimens)
    for name in names:
        if own := [specimen for specimen in rest if _is_due_to(specimen, name, names)]:
            symptoms = {specimen.disagreement.symptom for specimen in own}
            findings.append(Finding(own[0].disagreement, _count(sightings, symptoms), FAULTS[name]))
            rest = [specimen for specimen in rest if specimen not in own]
    return findings + _by_symptom(rest, sightings)


def _is_due_to(specimen: Specimen, name: str, diagnosed: Sequence[str]) -> bool:
    """Whether this fault alone gives the answer that the specimen is about."""
    found = specimen.disagreement
    if len(diagnosed) == 1:
        return not found.is_breakdown
    for observation in specimen.observations:
        if observation.is_wrong and observation.question.turn in ("", found.subject):
            with suppress(TooLargeError):
                return (
                    Predictor().answer(observation.question, frozenset([name])) == observation.given
                )
    return False


def _count(sightings: Sequence[set[str]], symptoms: set[str]) -> int:
    return sum(bool(seen & symptoms) for seen in sightings)
