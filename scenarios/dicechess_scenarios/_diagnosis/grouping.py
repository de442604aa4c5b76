"""Groups failures by the known fault that explains them, and the rest by symptom."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from .._checking import BOOKKEEPING
from .._faults import DIFFERENCES, Question
from .._house_rules import HouseRules, games_of
from .._model import Result
from .answer_diff import Mismatch
from .counterexamples import Counterexample, example_of
from .fault_model import FaultModel
from .hypothesis import Hypothesis
from .observations import OPS, Observation
from .results import Cause, Diagnosis, SymptomGroup
from .symptoms import Symptom, is_missing, sample_of, symptoms_at

GroupKey = Hypothesis | Symptom
_Group = TypeVar("_Group", Cause, SymptomGroup)
Examples = Mapping[Symptom, Counterexample]
# Chooses a group's example from its candidates, which come best first.
PickExample = Callable[[GroupKey, Iterator[Counterexample]], Counterexample]


@dataclass(eq=False)
class Case:
    """One failure to explain: a scenario that failed, or a position from a hunt.

    Attributes:
        answers: The engine's answers that the failure rests on.
        other: The symptoms that no fault can be tested against, such as a crash.
        result: The scenario's result, if there is a scenario.
    """

    answers: list[Observation] = field(default_factory=list)
    other: Examples = field(default_factory=dict)
    result: Result | None = None

    @property
    def scenario_id(self) -> str | None:
        return self.result.scenario.id if self.result else None


def first_example(_: GroupKey, examples: Iterator[Counterexample]) -> Counterexample:
    return next(examples)


class Grouping:
    """Groups cases by the hypotheses that a `FaultModel` has accepted."""

    def __init__(self, model: FaultModel, rules: HouseRules | None = None) -> None:
        self._model = model
        self._games = games_of(rules)

    def diagnosis(self, cases: Sequence[Case], pick: PickExample = first_example) -> Diagnosis:
        unexplained = {case: self._unexplained_examples(case) for case in cases}
        return Diagnosis(
            len(cases),
            causes=self._causes(cases, pick),
            unexplained=tuple(map(self._with_reason, group_by_symptom(unexplained, pick))),
            only_bookkeeping=tuple(r for r in _results(cases) if r.only_bookkeeping),
            ignorable=_ignorable(unexplained),
            in_part=sum(bool(unexplained[case] and self._faults_in(case)) for case in cases),
        )

    def rank(self, key: GroupKey, seen: Observation) -> tuple[bool, ...] | None:
        """How poor an example of the group this answer is, or None if it is not in the group.

        The best example shows a move, and an error that no other fault contributes to.
        """
        if isinstance(key, Symptom):
            return () if key._replace(impossible=False) in self._unexplained(seen) else None
        causes = self._model.attribute(seen).causes
        if key not in causes:
            return None
        own = causes[key] & seen.errors
        is_shared = any(errors & own for other, errors in causes.items() if other != key)
        shows_no_move = type(seen.right) is int or (seen.op == "apply" and not seen.question.turn)
        return not own, shows_no_move, is_shared

    def examples(
        self, key: GroupKey, answers: Iterable[tuple[Observation, str | None]]
    ) -> Iterator[Counterexample]:
        """Those answers that are in the group, best first. Each comes with its scenario's id."""
        ranked = [
            (r, seen, id_) for seen, id_ in answers if (r := self.rank(key, seen)) is not None
        ]
        for _, seen, scenario in sorted(ranked, key=lambda each: (each[0], each[1].size)):
            if isinstance(key, Symptom):
                yield example_of(
                    seen, self._unexplained(seen)[key._replace(impossible=False)], scenario
                )
            else:
                yield example_of(seen, self._clearest_error(key, seen), scenario)

    def _causes(self, cases: Sequence[Case], pick: PickExample) -> tuple[Cause, ...]:
        model = self._model
        members: defaultdict[Hypothesis, list[Case]] = defaultdict(list)
        for case in cases:
            for hypothesis in self._faults_in(case):
                members[hypothesis].append(case)
        causes = []
        for hypothesis, own in members.items():
            shown = [case for case in own if not self._is_impossible(case)] or own
            answers = ((seen, case.scenario_id) for case in shown for seen in case.answers)
            ops = {seen.op for seen in model.evidence[hypothesis]} if hypothesis.except_ops else ()
            cause = Cause(
                fault=DIFFERENCES[hypothesis.name],
                count=len(own),
                failures=_results(own),
                example=pick(hypothesis, self.examples(hypothesis, answers)),
                ops=tuple(op for op in OPS if op in ops),
                side=hypothesis.side,
                rivals=tuple(DIFFERENCES[name] for name in model.rivals[hypothesis]),
            )
            causes.append(self._with_reason(cause))
        causes.sort(key=lambda c: (bool(c.impossible), c.bookkeeping, -c.count, c.fault.name))
        return tuple(causes)

    def _faults_in(self, case: Case) -> list[Hypothesis]:
        model = self._model
        found = dict.fromkeys(h for seen in case.answers for h in model.attribute(seen).causes)
        return [h for h in found if h.name not in model.simulator.declared]

    def _with_reason(self, group: _Group) -> _Group:
        """A group's example is at an impossible position only if all of its failures are."""
        return replace(group, impossible=self._why_impossible(group.example))

    def _is_impossible(self, case: Case) -> bool:
        if case.answers:
            return bool(self._why_impossible(case.answers[0].question))
        return any(map(self._why_impossible, case.other.values()))

    def _why_impossible(self, place: Question | Counterexample) -> str | None:
        return self._games[place.variant].why_impossible(place.dfen)

    def _clearest_error(self, hypothesis: Hypothesis, seen: Observation) -> Mismatch:
        """One error that the hypothesis explains. An extra move says more than a missing one."""
        errors = self._model.attribute(seen).causes[hypothesis] & seen.errors or seen.errors
        return min(sample_of(errors), key=lambda error: is_missing(seen, error))

    def _unexplained_examples(self, case: Case) -> Examples:
        examples = dict(case.other)
        for seen in reversed(case.answers):
            for symptom, error in self._unexplained(seen).items():
                examples[symptom] = example_of(seen, error, case.scenario_id)
        if self._is_impossible(case):
            return {s._replace(impossible=True): example for s, example in examples.items()}
        return examples

    def _unexplained(self, seen: Observation) -> dict[Symptom, Mismatch]:
        """The symptoms in an answer that no fault explains, each with one of its errors."""
        attribution, symptoms = self._model.attribute(seen), {}
        for hypothesis in attribution.causes:
            # Here the engine follows the standard rule instead of a house rule: that is no fault.
            if hypothesis.name in self._model.simulator.declared:
                text = f"does not play the declared difference {hypothesis.name}"
                symptom = Symptom(text, DIFFERENCES[hypothesis.name].rule)
                symptoms[symptom] = self._clearest_error(hypothesis, seen)
        if attribution.unexplained:
            symptoms |= symptoms_at(seen, attribution.unexplained) or symptoms_at(seen, seen.errors)
        if attribution.is_too_large:
            note = ", where there is too much to try the faults on"
            return {s._replace(text=s.text + note): error for s, error in symptoms.items()}
        return symptoms


def group_by_symptom(
    cases: Mapping[Case, Examples], pick: PickExample = first_example
) -> tuple[SymptomGroup, ...]:
    """Put each case under its most common symptom. Symptoms of play come before bookkeeping."""
    groups, rest = [], {case: examples for case, examples in cases.items() if examples}
    while rest:
        counts = Counter(symptom for examples in rest.values() for symptom in examples)
        symptom = min(counts, key=lambda s: (s.impossible, s.bookkeeping, -counts[s], s.text))
        own = {case: rest.pop(case)[symptom] for case in list(rest) if symptom in rest[case]}
        group = SymptomGroup(
            text=symptom.text,
            rule=symptom.rule,
            bookkeeping=symptom.bookkeeping,
            count=len(own),
            failures=_results(own),
            example=pick(symptom, iter(sorted(own.values(), key=lambda example: example.size))),
        )
        groups.append(group)
    return tuple(groups)


def _results(cases: Iterable[Case]) -> tuple[Result, ...]:
    return tuple(case.result for case in cases if case.result)


def _ignorable(unexplained: Mapping[Case, Examples]) -> tuple[str, ...]:
    """The kinds of bookkeeping among the unexplained symptoms."""
    kinds: set[str] = set()
    for case, symptoms in unexplained.items():
        for symptom in symptoms:
            if symptom.kind:
                kinds.add(symptom.kind)
            elif symptom.bookkeeping and case.result:
                kinds.update(kind for d in case.result.differences for kind in d.bookkeeping)
    return tuple(kind for kind in BOOKKEEPING if kind in kinds)
