"""Which of the rulebook's statements a failure breaks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from .._rulebook import find_rulebook
from .._suites import bundled_dir, holds_under, load_suites
from .._variants import variant_of
from .paths import shown_path

if TYPE_CHECKING:
    from .._diagnosis import Diagnosis
    from .._house_rules import HouseRules
    from .._model import Result, Statement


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
    citing = [statement for statement in citing if holds_under(game.house_rules, statement)]
    rules = {game.anchor(difference.rule) for difference in result.differences if difference.rule}
    return tuple([s for s in citing if s.section.anchor in rules] or citing)


def with_statements(
    diagnosis: Diagnosis, folder: Path, rules: HouseRules | None = None
) -> Diagnosis:
    """Give each finding the statement that it breaks, from the folder's rulebook or else ours."""
    own = find_rulebook(folder)
    rulebook = load_suites([own.parent if own else bundled_dir()]).rulebook
    statements = [s for s in rulebook.statements if holds_under(rules, s)] if rulebook else []
    declared = {fault: statement for statement in statements for fault in statement.faults}
    causes = (
        replace(
            cause,
            statement=declared.get(cause.fault.name)
            or _most_failed(statements, cause.failures, cause.fault.rule),
        )
        for cause in diagnosis.causes
    )
    symptoms = (
        replace(group, statement=_most_failed(statements, group.failures, group.rule))
        for group in diagnosis.unexplained
    )
    return replace(diagnosis, causes=tuple(causes), unexplained=tuple(symptoms))


def _most_failed(
    statements: Sequence[Statement], failures: Sequence[Result], rule: str | None
) -> Statement | None:
    """The one with the largest share of failed scenarios, from the rule's section if any is."""
    # House rules change a scenario's answers, but not its id or its position.
    failed = {(r.scenario.id, r.scenario.dfen) for r in failures if r.differences}

    def share(statement: Statement) -> float:
        return sum((s.id, s.dfen) in failed for s in statement.scenarios) / len(statement.citations)

    broken = [statement for statement in statements if statement.citations and share(statement)]
    return max(broken, key=lambda s: (s.section.anchor == rule, share(s)), default=None)
