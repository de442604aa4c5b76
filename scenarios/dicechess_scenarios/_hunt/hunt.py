"""Looks for positions at which an engine and the rules disagree."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from .._diagnosis import (
    OPS,
    Counterexample,
    FaultModel,
    FollowUps,
    Observation,
    Prober,
    Progress,
    Simulator,
    Symptom,
    contradictions,
    summary,
)
from .._house_rules import HouseRules
from .._model import Answers
from .._protocol import DEFAULT_TIMEOUT
from .._variants import DEFAULT_VARIANT, VARIANTS
from .comparison import Comparer
from .disagreement import Disagreement
from .grouping import SMALL, STARTS, Finding, Grouping
from .positions import positions
from .shrinking import shrink

DEFAULT_POSITIONS = 3_000
MAX_KEPT_PER_SYMPTOM = 600  # positions; a common mistake must not crowd out a rare one
MAX_KEPT_AGREEMENTS = 1_500  # positions, which rule faults out


def patience_for(timeout: float | None) -> float:
    """Seconds for some dozens of restarts, and for at least a few hangs."""
    return 4 * max(DEFAULT_TIMEOUT if timeout is None else timeout, 5)


class Conclusion(NamedTuple):
    """The groups of like disagreements, and how far known faults account for them."""

    findings: list[Finding]
    contradictions: tuple[Counterexample, ...] = ()
    summary: str = ""


class Hunt:
    """One hunt against one engine. The same seed asks the same engine the same questions.

    It gives up once crashes and hangs have cost ``patience`` seconds in all.
    """

    def __init__(
        self,
        about: Callable[[str], Answers],
        seed: int = 0,
        patience: float = math.inf,
        *,
        variant: str = DEFAULT_VARIANT,
        house_rules: HouseRules | None = None,
    ) -> None:
        self.seed = seed
        self.house_rules = house_rules
        self.positions_tried = self.positions_differing = self.positions_set_aside = 0
        self._about = about
        self._comparer = Comparer(about, variant, house_rules)
        self._positions = positions(seed, VARIANTS[variant].chess960)
        self._patience = patience
        self._may_ask = True
        self._specimens: dict[Symptom, Disagreement] = {}
        self._shrinks: Counter[Symptom] = Counter()
        self._sightings: Counter[Symptom] = Counter()
        self._tried: list[Observation] = []
        self._shrunk: list[Observation] = []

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
    def ops_answered(self) -> list[str]:
        return [op for op in OPS if self._comparer.answered[op]]

    @property
    def smallest(self) -> list[Disagreement]:
        """The smallest disagreement of each symptom so far, in order of size."""
        return sorted(self._specimens.values(), key=lambda found: found.size)

    def conclude(self, progress: Progress | None = None, *, may_ask: bool = True) -> Conclusion:
        """Find the causes, and shrink an example of each if the engine may still be asked."""
        self._may_ask = may_ask
        breakdowns = [
            Finding(d, self._sightings[d.symptom]) for d in self.smallest if d.is_breakdown
        ]
        wrong = {seen.question.dfen for seen in self._tried if seen.errors}
        if not wrong:
            return Conclusion(breakdowns)
        rules = self.house_rules or HouseRules()
        followups = FollowUps(lambda dfen, _: self._about(dfen), rules.ignore)
        asks = may_ask and not self.gave_up
        answers = [*self._shrunk, *self._tried]
        model = FaultModel(answers, Simulator(rules.differences), progress)
        model.search(Prober(followups, model) if asks else None)
        grouping = Grouping(model, self._look, self._tried, self._shrunk)
        findings = grouping.findings()
        causes = [finding.cause for finding in findings if finding.cause]
        return Conclusion(
            findings + breakdowns,
            contradictions(answers, followups if asks else None),
            summary(causes, len(wrong), len(grouping.positions_left), "disagreement"),
        )

    def _try(self, dfen: str) -> bool:
        found: dict[Symptom, Disagreement] = {}
        for disagreement in self._comparer.disagreements(dfen):
            found.setdefault(disagreement.symptom, disagreement)
        self.positions_differing += bool(found)
        self._sightings.update(found.keys())
        if found and min(self._sightings[symptom] for symptom in found) > MAX_KEPT_PER_SYMPTOM:
            self.positions_set_aside += 1
        elif found or self.positions_tried - self.positions_differing <= MAX_KEPT_AGREEMENTS:
            self._tried += self._comparer.observations
        for disagreement in filter(self._is_worth_shrinking, found.values()):
            self._shrinks[disagreement.symptom] += 1
            self._keep(shrink(disagreement, self._shown_at))
        return bool(found)

    def _is_worth_shrinking(self, disagreement: Disagreement) -> bool:
        best = self._specimens.get(disagreement.symptom)
        if best is None or disagreement.size < best.size:
            return True
        return best.piece_count > SMALL and self._shrinks[disagreement.symptom] <= STARTS

    def _like(self, dfen: str, like: Disagreement) -> Iterator[Disagreement]:
        # A wrong turn may come down to a wrong first move, which any engine can be asked for.
        is_turn = like.op == "turns" and not like.is_breakdown
        ops = ("moves", "turns") if is_turn else (like.op,)
        return self._comparer.disagreements(dfen, ops, thorough=True, like=like.subject)

    def _shown_at(self, dfen: str, like: Disagreement) -> Disagreement | None:
        found = () if self.gave_up else self._like(dfen, like)
        return next((other for other in found if other.symptom == like.symptom), None)

    def _look(self, dfen: str, like: Disagreement) -> list[Observation]:
        if self.gave_up or not self._may_ask:
            return []
        list(self._like(dfen, like))
        return self._comparer.observations

    def _keep(self, smallest: Disagreement) -> None:
        best = self._specimens.get(smallest.symptom)
        if best is None or smallest.size < best.size:
            self._specimens[smallest.symptom] = smallest
            self._shrunk += [smallest.seen] if smallest.seen else []
