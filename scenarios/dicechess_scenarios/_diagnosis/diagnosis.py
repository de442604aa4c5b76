"""From the results of a check to the causes of its failures."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from .._checking import BOOKKEEPING, check_scenario
from .._faults import Question
from .._model import Answers, Engine, Result, Scenario
from .._variants import VARIANTS, variant_of
from .causes import cause_of, lacking, unexplained_symptoms
from .contradictions import contradictions
from .counterexamples import Counterexample, example_of
from .fault_model import FaultModel, Progress
from .followup_queries import FIELDS, FollowUps
from .grouping import WRONG_SCENARIO, grouped, ignorable, plain_symptoms
from .hypothesis import Hypothesis, Simulator
from .observations import Observation, observations_in
from .probing import Prober
from .results import Cause, Diagnosis
from .symptoms import Symptom

if TYPE_CHECKING:
    from .._house_rules import HouseRules

MAX_INTERVIEWED = 700  # scenarios whose other lists are asked for, the failures first
MAX_TURNS = 200  # in a list that is asked for
MAX_TURNS_OF_A_FAILURE = 5_000  # where the failure itself is about that list


@dataclass
class _Case:
    """One scenario's result, with the answers that it rests on and any more about its position."""

    result: Result
    own: list[Observation]
    more: list[Observation] = field(default_factory=list)


def diagnose(
    results: Iterable[Result],
    engine: Engine | None = None,
    *,
    house_rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> Diagnosis | None:
    """Diagnose an engine from all of its results, since the passes rule faults out too.

    An engine that is still running is asked more. A crash is no answer, and a scenario that the
    true rules fail says nothing of the engine: with no other failure, there is no diagnosis.
    """
    results = list(results)
    usable = [result for result in results if variant_of(result.scenario).has_known_faults]
    if not any(result.differences for result in usable):
        return None
    declared = house_rules.differences if house_rules else ()
    ignore = tuple(house_rules.ignore) if house_rules else ()
    # Under house rules the plain rules gave the answers, and our engine is no judge of them.
    sound = [r for r in usable if declared or not (r.differences and _is_wrong(r.scenario))]
    if not any(result.differences for result in sound):
        return None
    lists_turns = any({"expectedTurns", "expectedTurnCount"} & {*r.checked} for r in usable)
    lists_turns &= not any(r.by_positions for r in usable)
    cases = [_Case(r, list(observations_in(r, lists_turns, ignore))) for r in sound]
    simulator = Simulator(declared)
    followups = FollowUps(lambda *place: _answers(engine, *place), ignore) if engine else None
    if followups:
        _ask_more(cases, followups, simulator)
    observations = [
        o for case in cases for o in {o.question: o for o in case.own + case.more}.values()
    ]
    model = FaultModel(observations, simulator, progress)
    model.search(Prober(followups, model) if followups else None)

    failed = [result for result in results if result.status == "failed"]
    ids = {(r.scenario.fen_as_written, r.scenario.variant): r.scenario.id for r in sound[::-1]}
    by_result = {id(case.result): case for case in cases}
    left = [(result, _left(result, by_result.get(id(result)), model)) for result in failed]
    return Diagnosis(
        len(failed),
        contradictions(model.observations, followups, ids),
        _causes(cases, model),
        grouped([(result, showing) for result, showing in left if showing]),
        tuple(result for result in failed if result.only_bookkeeping),
        ignorable(left),
    )


def _is_wrong(scenario: Scenario) -> bool:
    return check_scenario(scenario).status == "failed"


def _answers(engine: Engine, dfen: str, variant: str) -> Answers:
    position = VARIANTS[variant].position(dfen)
    return engine(
        Scenario(
            id="",
            title="",
            variant=variant,
            dfen=position.dfen(),
            fen_as_written=dfen,
            position=position,
            dice=position.dice,
        )
    )


def _ask_more(cases: Sequence[_Case], followups: FollowUps, by: Simulator) -> None:
    """Whole lists say far more than a count or a few turns, and can be held against each other."""
    by_positions = any(case.result.by_positions for case in cases)
    askable = [case for case in cases if case.result.scenario.dice and not case.result.error]
    for case in sorted(askable, key=lambda case: not case.result.differences)[:MAX_INTERVIEWED]:
        scenario, known = case.result.scenario, {seen.question.field for seen in case.own}
        counts = [o for o in case.own if o.errors and o.question.field == "expectedTurnCount"]
        rests_on = {
            "turns": bool(counts or case.result.omitted),
            "results": any(d.op == "results" for d in case.result.differences),
        }
        for op in ("moves", "results" if by_positions else "turns"):
            limit = MAX_TURNS_OF_A_FAILURE if rests_on.get(op) else MAX_TURNS
            if FIELDS[op] in known or (op != "moves" and scenario.position.count_turns() > limit):
                continue
            question = Question(scenario.fen_as_written, FIELDS[op], "", scenario.variant)
            if seen := followups.observe(question, op, by):
                case.more.append(seen)
                if op == "results" and not scenario.expected_results:
                    seen = replace(seen, ignore=tuple(BOOKKEEPING))  # as the check did
                if rests_on.get(op) and seen.errors:
                    case.own = [*(other for other in case.own if other not in counts), seen]


def _causes(cases: Sequence[_Case], model: FaultModel) -> tuple[Cause, ...]:
    failures: defaultdict[Hypothesis, list[Result]] = defaultdict(list)
    showings: defaultdict[Hypothesis, list[tuple[Observation, str | None]]] = defaultdict(list)
    for case in cases:
        for hypothesis in {
            hypothesis for seen in case.own for hypothesis in model.blame(seen).causes
        }:
            failures[hypothesis].append(case.result)
            showings[hypothesis] += [(seen, case.result.scenario.id) for seen in case.own]
    causes = [
        cause_of(hypothesis, model, showings[hypothesis], failures[hypothesis])
        for hypothesis in failures
        if not lacking(hypothesis, model)
    ]
    return tuple(sorted(causes, key=lambda c: (c.bookkeeping, -len(c.failures), c.fault.name)))


def _left(result: Result, case: _Case | None, model: FaultModel) -> dict[Symptom, Counterexample]:
    """The symptoms of a failure that the causes do not account for."""
    if case is None:
        plain = dict(plain_symptoms(result))
        is_wrong = variant_of(result.scenario).has_known_faults
        return {WRONG_SCENARIO: next(iter(plain.values()))} if is_wrong else plain
    wrong = [seen for seen in case.own if seen.errors]
    fields = {seen.question.field for seen in wrong}
    if fields & {FIELDS["turns"]}:
        fields.add("expectedTurnCount")
    unseen = [
        d
        for d in result.differences
        if (FIELDS["results"] if d.op == "results" else d.field) not in fields
    ]
    showing = dict(plain_symptoms(result, unseen))
    for seen in reversed(wrong):
        for symptom, mismatch in unexplained_symptoms(seen, model).items():
            showing[symptom] = example_of(seen, mismatch, result.scenario.id)
    return showing
