"""Checking an engine under house rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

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

    derivation = derive(rules, scenario, partial(_is_answered, answers))
    result = check_against(lambda _: answers(), derivation.scenario, rules.ignore, referee)
    if derivation.changed:
        differences = tuple(_reworded(each, scenario) for each in result.differences)
        result = replace(result, differences=differences)
    if derivation.too_large:
        result = _partly_skipped(result, derivation.too_large)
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
    except EngineError:
        return True  # the check asks again, and reports it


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


def _partly_skipped(result: Result, too_large: tuple[str, ...]) -> Result:
    added = (f"too large to work out under house rules: {what}" for what in too_large)
    reasons = (*result.skip_reasons, *added)
    return replace(
        result,
        status="failed" if result.status == "failed" else "skipped",
        skip_reasons=reasons,
    )
