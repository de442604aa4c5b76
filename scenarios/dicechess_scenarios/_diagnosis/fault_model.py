"""Fits known faults to an engine's answers, and attributes each wrong answer to them."""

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

# Work is counted in simulated micro-moves, not time, so every machine gives the same diagnosis.
MAX_SEARCH_WORK = 330_000
MAX_WORK = 450_000
MAX_SAMPLE_WORK = 20_000  # for the wrong answers in the sample, and again for the right ones
MAX_SAMPLED_WORK = 50  # for one answer in the first sample
MAX_ADDED_WORK = 1_200  # for one answer that is added later
MAX_MISPREDICTED = 40  # answers that are added to the sample in one round
ROUNDS = 4
MAX_REFUSALS = 30  # of legal turns, by an `apply` that has played none, before it is left out

Progress = Callable[[int, int], None]
Probe = Callable[[], Sequence[Observation]]


class Attribution(NamedTuple):
    """The mismatches in one answer that each hypothesis explains, and those that none does.

    ``is_too_large`` means that the answer was too slow to simulate.
    """

    causes: dict[Hypothesis, AnswerDiff]
    unexplained: AnswerDiff
    is_too_large: bool = False


class FaultModel:
    """The faults that best explain an engine's answers. Call `search` to find them.

    Attributes:
        hypotheses: The accepted hypotheses.
        rivals: For each of them, the faults that would fit equally well in its place.
        evidence: For each of them, the sampled answers that it affects.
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
        self.evidence: dict[Hypothesis, list[Observation]] = {}
        applied = [seen for seen in self.observations if seen.op == "apply"]
        refused = [seen for seen in applied if seen.given is None or seen.given is False]
        self.simulator = simulator
        simulator.apply_is_unchecked = not any(seen.right for seen in refused)
        self._accepts_anything = not refused
        self._refuses_everything = (
            len(refused) == len(applied) and sum(bool(o.right) for o in refused) > MAX_REFUSALS
        )
        self._progress = progress
        self._attributions: dict[Observation, Attribution] = {}

    def search(self, probe: Probe | None = None) -> None:
        """Fit a sample of the answers, then refit with mispredicted answers and probes added."""
        usable = [o for o in self.observations if o.op in OPS and self._is_evidence(o)]
        sample = _sample(usable)
        hypotheses: Hypotheses = frozenset()
        for rounds_left in reversed(range(ROUNDS)):
            search = Search(sample, self.simulator, self._has_budget)
            fit = search.best(hypotheses)
            hypotheses = fit.hypotheses
            self._keep(accepted(fit, search), search)
            if not rounds_left or not self._has_budget():
                break
            probed = probe() if probe else ()
            self.observations += probed
            mispredicted = self._mispredicted(hypotheses, usable, set(sample))
            more = [*filter(self._is_evidence, probed), *mispredicted]
            if not more or not self._has_budget():
                break
            sample += more

    def attribute(self, seen: Observation) -> Attribution:
        if seen not in self._attributions:
            self._attributions[seen] = self._attribute(seen)
        return self._attributions[seen]

    def _attribute(self, seen: Observation) -> Attribution:
        simulator = self.simulator
        if not seen.errors or not self.hypotheses or not self._is_evidence(seen):
            return Attribution({}, seen.errors)
        faults = simulator.faults(self.hypotheses, seen.op, seen.side)
        self._report()
        # Cheap answers are simulated even past the budget, so that large suites are covered.
        steps = MAX_STEPS if simulator.work < MAX_WORK else MAX_ADDED_WORK
        if seen.op not in OPS and seen.work > steps:
            return Attribution({}, seen.errors, is_too_large=True)
        if (whole := simulator.simulate(seen, faults, steps)) is None:
            return Attribution({}, seen.errors, is_too_large=True)
        acting = [h for h in in_order(self.hypotheses) if h.name in whole.asked]
        acting = [h for h in acting if h.covers(seen.op, seen.side)]
        causes: dict[Hypothesis, AnswerDiff] = {}
        for hypothesis in acting:
            without = seen.errors
            if len(acting) > 1:
                simulation = simulator.simulate(seen, faults ^ {hypothesis.name}, steps)
                without = simulation.diff if simulation else without
            if fixed := without - whole.diff:
                causes[hypothesis] = fixed
        # If two faults each cause the same error, removing either one does not reveal it.
        if shared := seen.errors.difference(whole.diff, *causes.values()):
            for hypothesis in in_order(self.hypotheses):
                on = simulator.faults([hypothesis], seen.op, seen.side)
                if (alone := simulator.simulate(seen, on, steps)) and shared - alone.diff:
                    causes[hypothesis] = causes.get(hypothesis, frozenset()) | shared - alone.diff
        return Attribution(causes, whole.diff)

    def _keep(self, fit: Fit, search: Search) -> None:
        """Store the fit's hypotheses, replacing each by its mildest rival."""
        self.rivals, self.evidence = {}, {}
        for hypothesis in in_order(fit.hypotheses):
            shown = [seen for seen, _ in search.effects(fit, hypothesis)]
            alike = [hypothesis, *search.rivals(fit, hypothesis)]
            if len(alike) > 1:
                alike = mildest_first(alike, shown, self.simulator.declared)
            self.rivals[alike[0]] = [rival.name for rival in alike[1:]]
            self.evidence[alike[0]] = shown
        self.hypotheses = frozenset(self.rivals)

    def _is_evidence(self, seen: Observation) -> bool:
        """An `apply` that never or always refuses would confirm faults that the engine lacks."""
        if seen.op != "apply":
            return True
        return not (self._refuses_everything or (self._accepts_anything and seen.right is False))

    def _mispredicted(
        self, hypotheses: Hypotheses, usable: Sequence[Observation], sampled: set[Observation]
    ) -> list[Observation]:
        missed = []
        limit = self.simulator.work + 2 * MAX_SAMPLE_WORK
        for seen in sorted(usable, key=lambda seen: (not seen.errors, seen.work)):
            if self.simulator.work > limit:
                break
            if seen not in sampled and seen.work <= MAX_ADDED_WORK:
                faults = self.simulator.faults(hypotheses, seen.op, seen.side)
                if (simulation := self.simulator.simulate(seen, faults)) and simulation.diff:
                    missed.append(seen)
        return _interleave(missed)[:MAX_MISPREDICTED]

    def _has_budget(self) -> bool:
        self._report()
        return self.simulator.work < MAX_SEARCH_WORK

    def _report(self) -> None:
        if self._progress:
            self._progress(min(self.simulator.work, MAX_WORK), MAX_WORK)


def _sample(observations: Sequence[Observation]) -> list[Observation]:
    """Cheap answers of every kind. Right answers are included because they rule faults out."""
    sample = []
    for is_wrong in (True, False):
        work = 0
        for seen in _interleave(o for o in observations if bool(o.errors) == is_wrong):
            if seen.work <= MAX_SAMPLED_WORK and (work := work + seen.work) <= MAX_SAMPLE_WORK:
                sample.append(seen)
    return sample


def _interleave(observations: Iterable[Observation]) -> list[Observation]:
    """Alternate between ops and symptoms, so that a common error does not crowd out a rare one."""
    kinds = defaultdict(list)
    for seen in sorted(observations, key=lambda seen: seen.work):
        kinds[seen.op, frozenset(symptoms_of(seen).values())].append(seen)
    return [seen for seen in chain(*zip_longest(*kinds.values())) if seen]
