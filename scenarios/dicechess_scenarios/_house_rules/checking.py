"""Checking an engine under house rules."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from .._checking import check_against
from .._model import (
    EXPECTATIONS,
    Answers,
    Difference,
    Engine,
    EngineError,
    Expectation,
    Result,
    Scenario,
    UnsupportedError,
    expectations_of,
)
from .._variants import builtin_answers, variant_of
from .deriving import Derivation, derive
from .house_rules import HouseRules


def check_under(rules: HouseRules, engine: Engine, scenario: Scenario) -> tuple[Result, Derivation]:
    """Like `check_against`. The result's scenario is the derived one."""
    answers = cache(lambda: engine(scenario))

    def referee(_: Scenario) -> Answers:
        if rules.differences and variant_of(scenario).has_known_faults:
            return rules.answers(scenario.fen_as_written, scenario.variant)
        return builtin_answers(scenario)

    errors: list[EngineError] = []

    def is_answered(row: Expectation, subject: str) -> bool:
        try:
            return not errors and _is_answered(answers, row, subject)
        except EngineError as error:  # kept, since it may not happen again when the check asks
            errors.append(error)
            return False

    derivation = derive(rules, scenario, is_answered)
    too_large = [row.name for row, subject in derivation.too_large if is_answered(row, subject)]
    if errors:
        unchecked = tuple(row.name for row in expectations_of(scenario))
        failed = Result(scenario, "failed", unchecked=unchecked, error=errors[0].failure)
        return failed, Derivation(scenario)
    result = check_against(lambda _: answers(), derivation.scenario, rules.ignore, referee)
    if derivation.changed:
        differences = tuple(_reworded(each, scenario) for each in result.differences)
        result = replace(result, differences=differences)
    if derivation.too_large:
        result = _partly_skipped(result, derivation.too_large)
        result = replace(result, too_large=tuple(sorted({*result.too_large, *too_large})))
    return result, derivation


def _is_answered(answers: Callable[[], Answers], row: Expectation, subject: str) -> bool:
    try:
        with suppress(UnsupportedError):
            row.ask(answers(), subject)
            return True
        reached = getattr(answers(), "reached", lambda: None)  # the results op serves for apply
        return row.op == "apply" and reached() is not None
    except UnsupportedError:
        return False


def _reworded(difference: Difference, scenario: Scenario) -> Difference:
    """Our explanation of a move would contradict the verdict where house rules reverse it."""
    if difference.kind == "wrong" or difference.op == "results":
        return difference
    ours, subject = builtin_answers(scenario), difference.subject
    is_move = EXPECTATIONS[difference.field].reader == "moves"
    is_legal = subject in ours.moves() if is_move else ours.allows(subject)
    if is_legal == (difference.kind == "missing"):
        return difference
    verb = "allow" if difference.kind == "missing" else "forbid"
    message = f"the house rules {verb} {subject or 'the pass'}; by ours, {difference.message}"
    return replace(difference, message=message, witness=None)


def _partly_skipped(result: Result, too_large: Iterable[tuple[Expectation, str]]) -> Result:
    added = (f"too large to work out under house rules: {_describe(*each)}" for each in too_large)
    reasons = (*result.skip_reasons, *added)
    return replace(
        result,
        status="failed" if result.status == "failed" else "skipped",
        skip_reasons=reasons,
    )


def _describe(row: Expectation, subject: str) -> str:
    if not subject:
        return row.label
    return (
        f"{row.label} at depth {subject}" if row.reader == "depths" else f"{row.label}: {subject}"
    )
