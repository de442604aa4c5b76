"""Looks for positions at which an engine and ours disagree."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from .._diagnosis import Diagnosis, Observation, best_fits, describe
from .._model import Answers
from .._protocol import DEFAULT_TIMEOUT
from .comparison import OPS, Comparer
from .disagreement import Disagreement, Op
from .grouping import Finding, Specimen, group
from .positions import positions
from .shrinking import shrink

DEFAULT_POSITIONS = 3_000
SHRINKS_PER_SYMPTOM = 4  # one shrink can end far from the smallest; the best of four seldom does
SMALL = 4  # pieces: a specimen of this size is not worth improving on
MAX_OBSERVATIONS = 3_000  # answers of each sort, right and wrong, kept for the diagnosis


def patience_for(timeout: float | None) -> float:
    """Seconds for some dozens of restarts, and for at least a few hangs."""
    return 4 * max(DEFAULT_TIMEOUT if timeout is None else timeout, 5)


class Hunt:
    """One hunt against one engine. The same seed asks the same engine the same questions.

    It gives up once crashes and hangs have cost ``patience`` seconds in all.
    """

    def __init__(
        self, about: Callable[[str], Answers], seed: int = 0, patience: float = math.inf
    ) -> None:
        self.seed = seed
        self._comparer = Comparer(about)
        self._positions = positions(seed)
        self._patience = patience
        self._specimens: dict[str, Specimen] = {}
        self._shrinks: Counter[str] = Counter()
        self._sightings: list[set[str]] = []  # the symptoms at each position that had any
        self._observations: dict[bool, list[Observation]] = {True: [], False: []}
        self._positions_answered_wrongly = 0  # as opposed to not at all
        self.positions_tried = 0

    def run(self, count: int = DEFAULT_POSITIONS) -> Iterator[bool]:
        """Try so many more positions, and say of each whether the engines disagreed."""
        for dfen in islice(self._positions, count):
            if self.gave_up or not any(map(self._comparer.is_worth_asking, OPS)):
                return
            self.positions_tried += 1
            yield self._try(dfen)

    @property
    def gave_up(self) -> bool:
        return self._comparer.seconds_lost > self._patience

    @property
    def ops_answered(self) -> list[Op]:
        return [op for op in OPS if self._comparer.answered[op]]

    @property
    def positions_differing(self) -> int:
        return len(self._sightings)

    @property
    def smallest(self) -> list[Disagreement]:
        """The smallest disagreement of each symptom so far, in order of size."""
        return sorted((s.disagreement for s in self._specimens.values()), key=lambda d: d.size)

    def conclude(self) -> tuple[list[Finding], Diagnosis | None]:
        """The groups of like disagreements, smallest first, and the faults that fit them all."""
        specimens = [self._specimens[found.symptom] for found in self.smallest]
        wrong = self._positions_answered_wrongly
        fits = best_fits([*self._observations[True], *self._observations[False]]) if wrong else []
        findings = group(specimens, self._sightings, fits[0].names if fits else ())
        return findings, describe(fits, wrong, "disagreement") if wrong else None

    def _try(self, dfen: str) -> bool:
        found: dict[str, Disagreement] = {}
        for disagreement in self._comparer.disagreements(dfen):
            found.setdefault(disagreement.symptom, disagreement)
        self._remember(self._comparer.observations)
        if found:
            self._sightings.append(set(found))
            self._positions_answered_wrongly += any(not d.is_breakdown for d in found.values())
        for disagreement in filter(self._is_worth_shrinking, found.values()):
            self._shrinks[disagreement.symptom] += 1
            self._keep(shrink(disagreement, self._shown_at))
        return bool(found)

    def _remember(self, observations: list[Observation]) -> None:
        for observation in observations:
            kept = self._observations[observation.is_wrong]
            if len(kept) < MAX_OBSERVATIONS:
                kept.append(observation)

    def _is_worth_shrinking(self, disagreement: Disagreement) -> bool:
        best = self._specimens.get(disagreement.symptom)
        if best is None:
            return True
        if disagreement.size < best.disagreement.size:
            return True
        is_small = best.disagreement.piece_count <= SMALL
        return not is_small and self._shrinks[disagreement.symptom] < SHRINKS_PER_SYMPTOM

    def _shown_at(self, dfen: str, like: Disagreement) -> Disagreement | None:
        if self.gave_up:
            return None
        # A wrong turn may come down to a wrong first move, which any engine can be asked for.
        is_turn = like.op == "turns" and not like.is_breakdown
        ops: tuple[Op, ...] = ("moves", "turns") if is_turn else (like.op,)
        found = self._comparer.disagreements(dfen, ops, thorough=True, like=like.subject)
        return next((other for other in found if other.symptom == like.symptom), None)

    def _keep(self, smallest: Disagreement) -> None:
        best = self._specimens.get(smallest.symptom)
        if best and best.disagreement.size <= smallest.size:
            return
        symptoms = {smallest.symptom}
        observations: list[Observation] = []
        if not smallest.is_breakdown and not self.gave_up:
            found = self._comparer.disagreements(
                smallest.dfen, thorough=True, like=smallest.subject
            )
            symptoms |= {other.symptom for other in found if not other.is_breakdown}
            observations = self._comparer.observations
            self._remember(observations)
        self._specimens[smallest.symptom] = Specimen(smallest, symptoms, observations)
