"""Checking an engine under house rules."""

from dataclasses import replace
from functools import cache

from .._checking import check_against
from .._model import (
    EXPECTATIONS,
    Difference,
    Engine,
    EngineError,
    Expectation,
    Result,
    Scenario,
    UnsupportedError,
)
from .._variants import own_answers
from .deriving import Derivation, derive
from .house_rules import HouseRules


def check_under(rules: HouseRules, engine: Engine, scenario: Scenario) -> tuple[Result, Derivation]:
    """Like `check_against`. The result's scenario is the derived one."""
    answers = cache(lambda: engine(scenario))

    def is_answered(row: Expectation, subject: str) -> bool:
        try:
            row.ask(answers(), subject)
        except UnsupportedError:
            return False
        except EngineError:
            pass  # the check asks again, and reports it
        return True

    derivation = derive(rules, scenario, is_answered)
    result = check_against(lambda _: answers(), derivation.scenario, rules.ignore)
    if derivation.changed:
        differences = tuple(_reworded(each, scenario) for each in result.differences)
        result = replace(result, differences=differences)
    if derivation.too_large:
        result = _partly_skipped(result, derivation.too_large)
    return result, derivation


def _reworded(difference: Difference, scenario: Scenario) -> Difference:
    """Our explanation of a move would contradict the verdict where house rules reverse it."""
    if difference.kind == "wrong":
        return difference
    ours, subject = own_answers(scenario), difference.subject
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
        skip_reason="; ".join(reasons),
        skip_reasons=reasons,
    )
