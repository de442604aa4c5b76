"""From any number of observations to the proven hypotheses, and what each observation owes to them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from .._faults import MAX_STEPS
from .acceptance import accepted
from .answer_diff import AnswerDiff
from .fitting import Fit, Search, in_order
from .hypothesis import Hypotheses, Hypothesis, Simulator
from .observations import OPS, Observation
from .rivals import mildest_first
from .symptoms import symptoms_of

# Work is counted in the plain rules' micro-moves, so that every machine comes to one diagnosis.
MAX_SEARCH_WORK = 330_000
MAX_WORK = 450_000
MAX_SAMPLE_WORK = 20_000  # of the wrong answers that the search uses, and again of the right ones
SMALL = 50  # the work of an answer in the first sample
LARGE = 1_200  # and of one that may join it
MAX_SURPRISES = 40  # answers from outside the sample that join it because the hypotheses miss them
ROUNDS = 4

Progress = Callable[[int, int], None]
Probe = Callable[[], Sequence[Observation]]


class Blame(NamedTuple):
    """The mismatches of one wrong answer that each hypothesis accounts for, and those that are left."""

    causes: dict[Hypothesis, AnswerDiff]
    left: AnswerDiff
    is_untried: bool = False


class FaultModel:
    """The hypotheses that account for an engine's answers.

    Attributes:
        hypotheses: Those that are proven.
        rivals: For each hypothesis, the faults that would fit as well in its place.
        sightings: For each hypothesis, the sampled answers in which it shows.
    """

    def __init__(
        self,
        observations: Iterable[Observation],
        simulator: Simulator,
        progress: Progress | None = None,
    ) -> None:
        self.observations = list(observations)
        self.hypotheses: Hypotheses = frozenset()
        self.rivals: dict[Hypothesis, list[str]] = {}
        self.sightings: dict[Hypothesis, list[Observation]] = {}
        applied = [seen for seen in self.observations if seen.op == "apply"]
        refused = [seen for seen in applied if seen.given is None or seen.given is False]
        self.simulator = simulator
        simulator.trusting = not any(seen.right for seen in refused)
        self._accepts_anything = not refused
        self._progress = progress
        self._blames: dict[Observation, Blame] = {}

    def search(self, probe: Probe | None = None) -> None:
        """Fit a sample of the answers, then again with any that the fit missed or asked for."""
        usable = [o for o in self.observations if o.op in OPS and self._is_evidence(o)]
        sample = _sample(usable)
        hypotheses: Hypotheses = frozenset()
        for rounds_left in reversed(range(ROUNDS)):
            search = Search(sample, self.simulator, self._may_search)
            fit = search.best(hypotheses)
            hypotheses = fit.hypotheses
            self._adopt(accepted(fit, search), search)
            if not rounds_left or not self._may_search():
                break
            probed = probe() if probe else ()
            self.observations += probed
            more = [*probed, *self._surprises(hypotheses, usable, set(sample))]
            if not more or not self._may_search():
                break
            sample += more

    def blame(self, seen: Observation) -> Blame:
        if seen not in self._blames:
            self._blames[seen] = self._blame(seen)
        return self._blames[seen]

    def _blame(self, seen: Observation) -> Blame:
        simulator = self.simulator
        if not seen.errors or not self.hypotheses or not self._is_evidence(seen):
            return Blame({}, seen.errors)
        faults = simulator.faults(self.hypotheses, seen.op, seen.side)
        self._report()
        # Small answers are always tried, or a large suite would leave most of its failures.
        steps = MAX_STEPS if simulator.work < MAX_WORK else LARGE
        if seen.op not in OPS and seen.work > steps:
            return Blame({}, seen.errors, is_untried=True)
        if (whole := simulator.simulate(seen, faults, steps)) is None:
            return Blame({}, seen.errors, is_untried=True)
        acting = [c for c in in_order(self.hypotheses) if c.name in whole.asked]
        acting = [hypothesis for hypothesis in acting if hypothesis.covers(seen.op, seen.side)]
        causes: dict[Hypothesis, AnswerDiff] = {}
        for hypothesis in acting:
            without = seen.errors
            if len(acting) > 1:
                simulation = simulator.simulate(seen, faults ^ {hypothesis.name}, steps)
                without = simulation.diff if simulation else without
            if fixed := without - whole.diff:
                causes[hypothesis] = fixed
        # Two faults may each be enough for a mismatch, and then it stays without either.
        if shared := seen.errors.difference(whole.diff, *causes.values()):
            for hypothesis in in_order(self.hypotheses):
                on = simulator.faults([hypothesis], seen.op, seen.side)
                if (alone := simulator.simulate(seen, on, steps)) and shared - alone.diff:
                    causes[hypothesis] = causes.get(hypothesis, frozenset()) | shared - alone.diff
        return Blame(causes, whole.diff)

    def _adopt(self, fit: Fit, search: Search) -> None:
        """Of hypotheses that fit alike, the mildest is named."""
        self.rivals, self.sightings = {}, {}
        for hypothesis in in_order(fit.hypotheses):
            shown = [seen for seen, _ in search.effects(fit, hypothesis)]
            alike = [hypothesis, *search.rivals(fit, hypothesis)]
            if len(alike) > 1:
                alike = mildest_first(alike, shown, self.simulator.declared)
            self.rivals[alike[0]] = [rival.name for rival in alike[1:]]
            self.sightings[alike[0]] = shown
        self.hypotheses = frozenset(self.rivals)

    def _is_evidence(self, seen: Observation) -> bool:
        """An `apply` that refuses nothing would confirm every fault that allows too much."""
        return not (self._accepts_anything and seen.op == "apply" and seen.right is False)

    def _surprises(
        self, hypotheses: Hypotheses, usable: Sequence[Observation], sampled: set[Observation]
    ) -> list[Observation]:
        missed = []
        limit = self.simulator.work + 2 * MAX_SAMPLE_WORK
        for seen in sorted(usable, key=lambda seen: (not seen.errors, seen.work)):
            if self.simulator.work > limit:
                break
            if seen not in sampled and seen.work <= LARGE:
                faults = self.simulator.faults(hypotheses, seen.op, seen.side)
                if (simulation := self.simulator.simulate(seen, faults)) and simulation.diff:
                    missed.append(seen)
        return _mixed(missed)[:MAX_SURPRISES]

    def _may_search(self) -> bool:
        self._report()
        return self.simulator.work < MAX_SEARCH_WORK

    def _report(self) -> None:
        if self._progress:
            self._progress(min(self.simulator.work, MAX_WORK), MAX_WORK)


def _sample(observations: Sequence[Observation]) -> list[Observation]:
    """Small answers of every kind, as many right ones as wrong, since those rule faults out."""
    sample = []
    for is_wrong in (True, False):
        work = 0
        for seen in _mixed(o for o in observations if bool(o.errors) == is_wrong):
            if seen.work <= SMALL and (work := work + seen.work) <= MAX_SAMPLE_WORK:
                sample.append(seen)
    return sample


def _mixed(observations: Iterable[Observation]) -> list[Observation]:
    """Each kind in turn, so that a common mistake does not crowd out a rare one."""
    kinds = defaultdict(list)
    for seen in sorted(observations, key=lambda seen: seen.work):
        kinds[seen.op, frozenset(symptoms_of(seen).values())].append(seen)
    return [seen for seen in chain(*zip_longest(*kinds.values())) if seen]
