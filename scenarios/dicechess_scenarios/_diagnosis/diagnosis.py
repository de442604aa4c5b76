"""Diagnoses an engine from the results of a check."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from .._checking import BOOKKEEPING, check_scenario
from .._faults import Question
from .._model import EXPECTATIONS, Difference, Result
from .._variants import variant_of
from .contradictions import find_contradictions
from .counterexamples import Counterexample
from .fault_model import FaultModel, Progress
from .followup_queries import FollowUps
from .grouping import Case, Examples, Grouping
from .hypothesis import Simulator
from .observations import FIELDS, Observation, observations_in
from .probing import Prober
from .results import Diagnosis, SymptomGroup
from .symptoms import FAILURE_SYMPTOMS, Symptom

if TYPE_CHECKING:
    from .._house_rules import HouseRules
    from .._protocol import EngineClient

MAX_FOLLOWED_UP = 700  # scenarios for which whole lists are requested, failures first
MAX_TURNS = 200  # in such a list
MAX_TURNS_OF_A_FAILURE = 5_000  # in such a list, if the scenario failed because of that list

_WRONG_SCENARIO = Symptom("fails a scenario that our engine fails too")


def diagnose(
    results: Iterable[Result],
    client: EngineClient | None = None,
    *,
    house_rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> Diagnosis | None:
    """Find the known faults that explain an engine's wrong answers.

    Pass all the results, since right answers rule faults out. Given a client, the engine is also
    asked follow-up questions. Returns None if there is no wrong answer to explain: a crash is
    not an answer, and a scenario that our own engine fails says nothing about this one.
    """
    results = list(results)
    declared = house_rules.switches if house_rules else frozenset()
    ignore = tuple(house_rules.ignore) if house_rules else ()
    with_faults = [result for result in results if variant_of(result.scenario).has_known_faults]
    usable = [result for result in with_faults if not _is_wrong_scenario(result)]
    if not any(result.differences for result in usable):
        return None
    lists_turns = any(map(_shows_turns_listed, with_faults))
    lists_turns &= not any(r.by_positions for r in with_faults)
    cases = {id(r): Case(list(observations_in(r, lists_turns, ignore)), result=r) for r in usable}
    simulator = Simulator(declared)
    followups = FollowUps(client, simulator, house_rules) if client else None
    lists = _ask_for_lists(usable, cases, followups) if followups else {}
    observations = [
        seen
        for key, case in cases.items()
        for seen in {o.question: o for o in case.answers + lists.get(key, [])}.values()
    ]
    model = FaultModel(observations, simulator, progress)
    model.search(Prober(followups, model) if followups else None)

    failed = [_failure(r, cases.get(id(r))) for r in results if r.status == "failed"]
    ids = {(r.scenario.fen_as_written, r.scenario.variant): r.scenario.id for r in usable[::-1]}
    contradictions = find_contradictions(model.observations, followups, ids)
    found = Grouping(model, house_rules).diagnosis(failed)
    unexplained = tuple(map(_with_traced_example, found.unexplained))
    return replace(found, contradictions=contradictions, unexplained=unexplained)


def _shows_turns_listed(result: Result) -> bool:
    by_list = {"expectedTurns", "expectedTurnCount"}
    return "turns" in result.answered or not by_list.isdisjoint(result.checked)


def _with_traced_example(group: SymptomGroup) -> SymptomGroup:
    """A wrong count says little, so show the move behind it if that was found."""
    traced = ((r.scenario, d.trace) for r in group.failures for d in r.differences if d.trace)
    if group.example.op != "perft" or not (first := next(traced, None)):
        return group
    scenario, trace = first
    words = trace.observed, trace.note
    example = Counterexample(trace.dfen, scenario.variant, "perft", "", *words, scenario.id)
    return replace(group, example=example, rule=trace.rule or group.rule)


def _is_wrong_scenario(result: Result) -> bool:
    return bool(result.differences) and check_scenario(result.scenario).status == "failed"


def _ask_for_lists(
    results: Sequence[Result], cases: dict[int, Case], followups: FollowUps
) -> dict[int, list[Observation]]:
    """Ask for all moves and turns where a scenario did not, since a list says more than a count.

    A list that shows why a scenario failed also replaces the wrong count in its case.
    """
    list_op = "results" if any(result.by_positions for result in results) else "turns"
    askable = [result for result in results if result.scenario.dice and not result.error]
    lists: dict[int, list[Observation]] = {}
    for result in sorted(askable, key=lambda result: not result.differences)[:MAX_FOLLOWED_UP]:
        scenario, case = result.scenario, cases[id(result)]
        known = {seen.question.field for seen in case.answers}
        counts = [o for o in case.answers if o.errors and o.question.field == "expectedTurnCount"]
        failed_on = {
            "turns": bool(counts or result.omitted),
            "results": any(d.op == "results" for d in result.differences),
        }
        for op in ("moves", list_op):
            limit = MAX_TURNS_OF_A_FAILURE if failed_on.get(op) else MAX_TURNS
            if FIELDS[op] in known or (op != "moves" and scenario.position.count_turns() > limit):
                continue
            question = Question(scenario.fen_as_written, FIELDS[op], "", scenario.variant)
            if seen := followups.observe(question, op):
                lists.setdefault(id(result), []).append(seen)
                if op == "results" and not scenario.expected_results:
                    seen = replace(seen, ignore=tuple(BOOKKEEPING))  # as the check did
                if failed_on.get(op) and seen.errors:
                    case.answers = [*(o for o in case.answers if o not in counts), seen]
    return lists


def _failure(result: Result, case: Case | None) -> Case:
    """The case of a failed scenario, with the symptoms that its observations do not cover."""
    if case is None:
        symptoms = _symptoms_of(result, result.differences)
        if variant_of(result.scenario).has_known_faults:
            symptoms = {_WRONG_SCENARIO: next(iter(symptoms.values()))}
        return Case(other=symptoms, result=result)
    covered = {seen.question.field for seen in case.answers if seen.errors}
    if FIELDS["turns"] in covered:
        covered.add("expectedTurnCount")
    uncovered = [
        d
        for d in result.differences
        if (FIELDS["results"] if d.op == "results" else d.field) not in covered
    ]
    return replace(case, other=_symptoms_of(result, uncovered))


def _symptoms_of(result: Result, differences: Sequence[Difference]) -> Examples:
    """A symptom for the result's failed request, if any, and for each of these differences."""
    scenario, game = result.scenario, variant_of(result.scenario)
    where = "" if game.has_known_faults else f" in {game.title[0].lower()}{game.title[1:]}"

    def example(op: str, subject: str, observed: str, note: str = "") -> Counterexample:
        dfen = scenario.fen_as_written
        return Counterexample(dfen, game.name, op, subject, observed, note, scenario.id)

    symptoms = {}
    if error := result.error:
        text = FAILURE_SYMPTOMS[error.kind].text + where
        symptoms[Symptom(text)] = example("", "", f"No answer: {error.cause}.")
    for difference in reversed(differences):
        row = EXPECTATIONS[difference.field]
        subject, message = difference.subject, difference.message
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
        symptom = Symptom(text + where, rule, bool(difference.bookkeeping))
        symptoms[symptom] = example(row.op, subject, *words)
    return symptoms
