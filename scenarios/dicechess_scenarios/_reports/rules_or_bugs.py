"""What `--write-house-rules` makes of a diagnosis: the rules that a team chose, and its bugs."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from .._faults import FAULTS, HARMLESS_WITH, NEEDS, SOMETIMES_CHOSEN
from .._house_rules import HouseRules, games_of

if TYPE_CHECKING:
    from .._diagnosis import Cause
    from .run import Run


class ChosenRules(NamedTuple):
    """The house rules, and the sentence of each diagnosed fault that is left out of them."""

    rules: HouseRules
    bugs: dict[str, str]


def chosen_rules(run: Run) -> ChosenRules:
    """The declared rules, with those that the engine seems to play on purpose."""
    declared = run.house_rules or HouseRules(run.name or "")
    causes = run.diagnosis.causes if run.diagnosis else ()
    # Nobody designs a rule that holds for one side, or in one op.
    general = [cause for cause in causes if not cause.limit]
    names = {*declared.differences, *(c.fault.name for c in general if _may_be_meant(c))}
    harmless = {name for rule in names for name in HARMLESS_WITH.get(rule, ())}
    names |= harmless & {cause.fault.name for cause in general}
    names = {name for name in names if names.issuperset(NEEDS.get(name, ()))}
    ignorable = run.diagnosis.ignorable if run.diagnosis else ()
    rules = HouseRules.from_faults(names, declared.title, (*declared.ignored, *ignorable))
    rules = replace(rules, dice=declared.dice)
    if _refuses_impossible_positions(run, rules):
        rules = replace(rules, ignores_impossible=True)
    causes = tuple(cause for cause in causes if not _is_left_out(cause, rules))
    return ChosenRules(
        rules, {c.fault.name: c.sentence for c in causes if c.fault.name not in names}
    )


def _may_be_meant(cause: Cause) -> bool:
    name = cause.fault.name
    return name in SOMETIMES_CHOSEN or name not in FAULTS or cause.bookkeeping


def _is_left_out(cause: Cause, rules: HouseRules) -> bool:
    games, scenarios = games_of(rules), (result.scenario for result in cause.failures)
    return all(games[s.variant].why_left_out(s.fen_as_written) for s in scenarios)


def _refuses_impossible_positions(run: Run, rules: HouseRules) -> bool:
    """Whether it replies with errors, and only at positions that this game cannot reach."""
    games = games_of(rules)
    refused = [r.scenario for r in run.results if r.error and r.error.kind == "reply"]
    return bool(refused) and all(games[s.variant].why_impossible(s.fen_as_written) for s in refused)
