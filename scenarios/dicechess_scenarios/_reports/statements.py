"""Which of the rulebook's statements a failure breaks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from .._rulebook import find_rulebook
from .._suites import bundled_dir, load_suites
from .._variants import variant_of
from .paths import shown_path

if TYPE_CHECKING:
    from .._diagnosis import Cause, Diagnosis, SymptomGroup
    from .._model import Result, Scenario, Statement

_Group = TypeVar("_Group", "Cause", "SymptomGroup")


def statement_text(statement: Statement) -> str:
    return f'Breaks: "{statement.text}" ({shown_path(statement.path)}:{statement.line})'


def statement_data(statement: Statement) -> dict[str, object]:
    return {
        "text": statement.text,
        "file": shown_path(statement.path),
        "line": statement.line,
        "anchor": statement.anchor,
    }


def broken_by(result: Result, citing: Sequence[Statement]) -> tuple[Statement, ...]:
    """Of the statements that cite a scenario, those that its wrong answers go against.

    A scenario may show several rules. Where its differences name the rule of a section, the
    statements of other sections are left out. A crash breaks none.
    """
    if not result.differences:
        return ()
    game = variant_of(result.scenario)
    rules = {game.anchor(difference.rule) for difference in result.differences if difference.rule}
    return tuple([s for s in citing if s.section.anchor in rules] or citing)


def with_statements(diagnosis: Diagnosis, folder: Path) -> Diagnosis:
    """Give each finding the statement that it breaks, from the folder's rulebook or else ours."""
    from .._coverage import catches

    own = find_rulebook(folder)
    rulebook = load_suites([own.parent if own else bundled_dir()]).rulebook
    statements = rulebook.statements if rulebook else ()
    uses = Counter(scenario.id for statement in statements for scenario in statement.scenarios)
    faults = frozenset(fault.name for fault in diagnosis.faults)
    caught = cache(lambda scenario: catches(scenario, faults).faults)

    def quoting(group: _Group, rule: str | None, fault: str | None) -> _Group:
        failed = _identities(result.scenario for result in group.failures)

        def evidence(statement: Statement) -> tuple[bool, bool, float, float]:
            # A hunt has no failed scenarios, and a check may have run only some.
            is_of_rule = statement.section.anchor == rule
            against = [
                scenario
                for scenario in statement.scenarios
                if _identities([scenario]) <= failed
                or (is_of_rule and fault and fault in caught(scenario))
            ]
            share = len(against) / len(statement.citations) if against else 0
            own_evidence = sum(1 / uses[scenario.id] for scenario in against)
            return bool(against), is_of_rule, share, own_evidence

        best = max(statements, key=evidence, default=None)
        return replace(group, statement=best) if best and evidence(best)[0] else group

    return replace(
        diagnosis,
        causes=tuple(quoting(c, c.fault.rule, c.fault.name) for c in diagnosis.causes),
        unexplained=tuple(quoting(s, s.rule, None) for s in diagnosis.unexplained),
    )


def _identities(scenarios: Iterable[Scenario]) -> set[tuple[str, str]]:
    """What stays the same when house rules change a scenario's answers."""
    return {(scenario.id, scenario.dfen) for scenario in scenarios}
