"""Looks for positions at which an engine and the rules disagree, and diagnoses them."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from .._base import Verdict
from .._diagnosis import (
    FAILURE_SYMPTOMS,
    Case,
    Counterexample,
    Diagnosis,
    FaultModel,
    FollowUps,
    Grouping,
    GroupKey,
    Observation,
    Prober,
    Progress,
    Simulator,
    Symptom,
    find_contradictions,
    first_example,
    shrink,
)
from .._house_rules import HouseRules, games_of
from .._protocol import EngineClient
from .._variants import DEFAULT_VARIANT
from .classical import ClassicalComparer
from .comparison import Comparer
from .positions import positions

DEFAULT_POSITIONS = 3_000
DEFAULT_CLASSICAL_POSITIONS = 1_000
MAX_CLASSICAL_FINDS = 20  # positions that differ
CLASSICAL_SECONDS = 15.0  # after which one is enough, so that a slow engine's author need not wait
# These two keep memory bounded, however many positions are tried.
MAX_KEPT_PER_SYMPTOM = 600  # positions
MAX_KEPT_AGREEMENTS = 1_500  # positions with right answers, which rule faults out
SHRINK_ATTEMPTS = 3  # a single attempt can get stuck far from the smallest position
SMALL_ENOUGH = 4  # pieces


class Hunt:
    """One hunt against one engine. The same seed gives the same positions."""

    def __init__(
        self,
        client: EngineClient,
        seed: int = 0,
        *,
        variant: str = DEFAULT_VARIANT,
        house_rules: HouseRules | None = None,
    ) -> None:
        self.client = client
        self.seed = seed
        self.house_rules = house_rules
        self.positions_tried = self.positions_differing = self.positions_set_aside = 0
        self.positions_wanted = self.positions_compared = 0
        self.positions_impossible: Counter[str] = Counter()  # of those that differ, by the reason
        self.has_seen_enough = False
        self._declines: Counter[frozenset[str]] = Counter()  # positions, by the ops declined there
        self.game, rules = games_of(house_rules)[variant], house_rules or HouseRules()
        self._comparer = (
            Comparer(client, variant, rules)
            if self.game.has_dice
            else ClassicalComparer(client, rules)
        )
        self.ops = self._comparer.ops
        self._positions = positions(seed, self.game)
        self._smallest: dict[Symptom, Counterexample] = {}
        self._shrinks: Counter[Symptom] = Counter()
        self._sightings: Counter[Symptom] = Counter()
        self._observations: list[Observation] = []
        self._cases: list[Case] = []

    def run(self, count: int = DEFAULT_POSITIONS, *, to_the_end: bool = False) -> Iterator[bool]:
        """Try this many more positions, and yield for each whether the engine disagreed."""
        self.positions_wanted += count
        began = time.monotonic()
        for dfen in islice(self._positions, count):
            self.has_seen_enough = not to_the_end and self._is_enough(time.monotonic() - began)
            if not any(map(self._comparer.is_worth_asking, self.ops)) or self.has_seen_enough:
                return
            self.positions_tried += 1
            yield self._try(dfen)

    def _is_enough(self, seconds: float) -> bool:
        """More examples help only to tell known faults apart, and classical chess has none."""
        wanted = 1 if seconds > CLASSICAL_SECONDS else MAX_CLASSICAL_FINDS
        return not self.game.has_dice and self.positions_differing >= wanted

    @property
    def ops_answered(self) -> list[str]:
        return list(filter(self._comparer.has_answered, self.ops))

    @property
    def positions_declined(self) -> int:
        """At how many the engine declined an op that it answers at others."""
        answered = self.ops_answered
        return sum(count for ops, count in self._declines.items() if ops.intersection(answered))

    @property
    def verdict(self) -> Verdict:
        return Verdict(
            checked=self.positions_compared,
            failed=self.positions_differing or self.client.log.failures,
            unchecked=self.positions_declined,
        )

    @property
    def smallest(self) -> list[Counterexample]:
        """The smallest example of each symptom so far, in order of size."""
        return sorted(self._smallest.values(), key=lambda example: example.size)

    def diagnose(self, progress: Progress | None = None, *, may_ask: bool = True) -> Diagnosis:
        """Group the disagreements. If the engine may be asked, shrink each group's example too."""
        rules = self.house_rules
        simulator = Simulator(rules.switches if rules else ())
        followups = FollowUps(self.client, simulator, rules) if may_ask else None
        model = FaultModel(self._observations, simulator, progress)
        contradictions: tuple[Counterexample, ...] = ()
        if any(seen.errors for seen in self._observations):
            model.search(Prober(followups, model) if followups else None)
            contradictions = find_contradictions(self._observations, followups, {})
        grouping = Grouping(model, rules)
        pick = partial(self._shrink_group, grouping) if may_ask else first_example
        diagnosis = grouping.diagnosis(self._cases, pick)
        return replace(diagnosis, contradictions=contradictions, unit="disagreement")

    def _try(self, dfen: str) -> bool:
        comparison = self._comparer.at(dfen)
        found: dict[Symptom, Counterexample] = {}
        for symptom, example in comparison.disagreements():
            found.setdefault(symptom, example)
        self.positions_compared += bool(comparison.has_compared or found)
        self._declines[frozenset(comparison.declined)] += 1
        if not found:
            if self.positions_tried - self.positions_differing <= MAX_KEPT_AGREEMENTS:
                self._observations += comparison.observations
            return False
        self.positions_differing += 1
        if why := self.game.why_impossible(dfen):
            self.positions_impossible[why] += 1
            found = {s._replace(impossible=True): example for s, example in found.items()}
        self._sightings.update(found.keys())
        shrunk = {s: smaller for s in found if (smaller := self._shrink_symptom(s, found[s]))}
        if not shrunk and min(self._sightings[s] for s in found) > MAX_KEPT_PER_SYMPTOM:
            self.positions_set_aside += 1
            return True
        answers = [*(e.answer for e in shrunk.values() if e.answer), *comparison.observations]
        self._observations += answers
        if wrong := [seen for seen in answers if seen.errors]:
            self._cases.append(Case(wrong))
        # A failed request is a case of its own, so that it is never grouped with wrong answers.
        failed = ({s: example} for s, example in (found | shrunk).items() if not example.answer)
        self._cases += (Case(other=failure) for failure in failed)
        return True

    def _shrink_symptom(self, symptom: Symptom, example: Counterexample) -> Counterexample | None:
        """A new smallest example of the symptom, if this one leads to it."""

        def reproduce(dfen: str, like: Counterexample) -> Counterexample | None:
            found, same = self._comparer.at(dfen).retry(like), symptom._replace(impossible=False)
            return next((other.example for other in found if other.symptom == same), None)

        if symptom.impossible and not example.answer:
            return None  # an engine that refuses this position would refuse any part of it
        best = self._smallest.get(symptom)
        is_done = best and (
            best.piece_count <= SMALL_ENOUGH or self._shrinks[symptom] > SHRINK_ATTEMPTS
        )
        if best and is_done and example.size >= best.size:
            return None
        self._shrinks[symptom] += 1
        example = shrink(example, reproduce, self.game)
        if best and example.size >= best.size:
            return None
        self._smallest[symptom] = example
        return example

    def _shrink_group(
        self, grouping: Grouping, key: GroupKey, examples: Iterator[Counterexample]
    ) -> Counterexample:
        """Shrink the group's best examples as far as they stay in the group."""

        def reproduce(dfen: str, like: Counterexample) -> Counterexample | None:
            comparison = self._comparer.at(dfen)
            list(comparison.retry(like))
            answers = ((seen, None) for seen in comparison.observations)
            found = next(grouping.examples(key, answers), None)
            # A smaller board is no gain if another fault starts to share the error.
            return found if found and rank(found) <= rank(like) else None

        def rank(example: Counterexample) -> tuple[bool, ...]:
            assert example.answer
            return grouping.rank(key, example.answer) or ()

        if isinstance(self._comparer, ClassicalComparer):  # it was shrunk when it was found
            descent, example = self._comparer.descent, next(examples)
            is_failure = key in FAILURE_SYMPTOMS.values()
            return example if is_failure else descent.countable(descent.confirmed(example))
        shrunk = []
        for example in islice(examples, SHRINK_ATTEMPTS):
            if not example.answer:  # a failed request, which was shrunk when it was found
                return example
            shrunk.append(shrink(example, reproduce, self.game))
            if shrunk[-1].piece_count <= SMALL_ENOUGH:
                break
        return min(shrunk, key=lambda example: example.size)
