"""One run over a library of suites: its results and its verdict."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from .._base import Verdict
from .._checking import check_against
from .._model import why_unvetted
from .._variants import builtin_answers, variant_of
from .gaps import GameOp, answered_ops, declined_ops, gaps_of, required_ops
from .known_failures import Finding
from .statements import broken_by, with_statements

if TYPE_CHECKING:
    from .._base import Line, Problem
    from .._diagnosis import Diagnosis
    from .._house_rules import HouseRules
    from .._model import Engine, Result, Scenario, Statement, Status, Suite
    from .._protocol import EngineClient
    from .known_failures import KnownFailure, KnownFailures


@dataclass(frozen=True)
class ScenarioCheck:
    """The result of checking one scenario of a suite.

    Attributes:
        broken: The rulebook's statements that the answers go against.
    """

    suite: Suite
    scenario: Scenario
    result: Result
    seconds: float = 0
    broken: tuple[Statement, ...] = ()

    @property
    def derived(self) -> int:
        """How many of its answers were worked out again under house rules."""
        return self.scenario.derivation.derived if self.scenario.derivation else 0

    @property
    def changed(self) -> int:
        return self.scenario.derivation.changed if self.scenario.derivation else 0


def check_one(
    suite: Suite,
    scenario: Scenario,
    engine: Engine | None,
    citing: Sequence[Statement] = (),
) -> ScenarioCheck:
    """Check a scenario against the engine, or against ours if there is none.

    `citing` are the statements that cite it.
    """
    began = time.perf_counter()
    result = check_against(engine or builtin_answers, scenario)
    if any(difference.field == "expectedPerft" for difference in result.differences):
        result = _traced(result, engine)
    broken = broken_by(result, citing)
    return ScenarioCheck(suite, scenario, result, time.perf_counter() - began, broken)


def _traced(result: Result, engine: Engine | None) -> Result:
    """A descent compares an outside engine with the standard rules."""
    from .._diagnosis import with_trace
    from .._protocol import EngineClient

    if not (variant_of(result.scenario).plays_as_our_engine and isinstance(engine, EngineClient)):
        return result
    return with_trace(result, engine)


@dataclass(frozen=True, kw_only=True)
class Run:
    """The results of every suite that loaded, and the problems of those that did not.

    Attributes:
        warnings: About files, or parts of them, that were not read. They fail the run.
        name: What the user calls the engine.
        known: The failures that do not fail the run.
        require_vetted: Whether a scenario that is not vetted fails the run.
        outside: Whether the engine is not the built-in one.
        variants: The games that were asked for by name.
        selected: Whether some scenarios of the suites were left out.
    """

    checks: tuple[ScenarioCheck, ...]
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    name: str | None = None
    known: KnownFailures | None = None
    require_vetted: bool = False
    outside: bool = False
    variants: tuple[str, ...] = ()
    selected: bool = False
    diagnosis: Diagnosis | None = None

    @cached_property
    def results(self) -> list[Result]:
        return [check.result for check in self.checks]

    @cached_property
    def by_house_rules(self) -> dict[HouseRules | None, list[ScenarioCheck]]:
        """The checks of each game. Folders that are run together may play different ones."""
        found: dict[HouseRules | None, list[ScenarioCheck]] = {}
        for check in self.checks:
            found.setdefault(variant_of(check.scenario).house_rules, []).append(check)
        return found

    @property
    def house_rules(self) -> HouseRules | None:
        return next(filter(None, self.by_house_rules), None)

    @cached_property
    def suites(self) -> list[list[ScenarioCheck]]:
        """The checks of each suite."""
        by_file: dict[object, list[ScenarioCheck]] = {}
        for check in self.checks:
            by_file.setdefault(check.suite.path, []).append(check)
        return list(by_file.values())

    def diagnose(
        self, engine: EngineClient | None, progress: Callable[[int, int], None] | None = None
    ) -> Diagnosis | None:
        """Find the causes of an outside engine's wrong answers, if it gave any."""
        if not (self.outside and any(result.differences for result in self.results)):
            return None
        from .._diagnosis import diagnose

        failed = next(check for check in self.checks if check.result.differences)
        rules = variant_of(failed.scenario).house_rules
        results = [check.result for check in self.by_house_rules[rules]]
        found = diagnose(results, engine, house_rules=rules, progress=progress)
        return found and with_statements(found, failed.suite.path.parent, rules)

    def broken_statements(self, check: ScenarioCheck) -> Sequence[Statement]:
        """What a failure breaks. Its diagnosed causes tell that better than its citations do."""
        if not (self.diagnosis and check.result.differences):
            return check.broken
        found = ((c.statement, c.fault.name) for c in self.diagnosis.causes_of(check.result))
        declared = (
            statement for statement, name in found if statement and name in statement.faults
        )
        return list(dict.fromkeys(declared)) or check.broken

    def why_impossible(self, check: ScenarioCheck) -> str | None:
        """Why its game cannot reach the position, if an outside engine failed at such a one."""
        is_failure = self.outside and check.result.status == "failed"
        scenario = check.scenario
        return variant_of(scenario).why_impossible(scenario.fen_as_written) if is_failure else None

    def count(self, status: Status) -> int:
        return sum(result.status == status for result in self.results)

    def is_known(self, check: ScenarioCheck) -> bool:
        """Whether the known-failures file lists this failure or, if it did not fail, its gaps."""
        if check.result.status == "failed":
            return self._is_listed(check)
        return self.known is not None and self.known.excuses(self.finding(check))

    def finding(self, check: ScenarioCheck) -> Finding:
        return Finding(check.suite, check.result, gaps_of(check.result, self._required_ops))

    @cached_property
    def _required_ops(self) -> set[GameOp]:
        return required_ops(self.results, self.known.answers if self.known else (), self.variants)

    def with_answers_recorded(self) -> Run:
        """The run, judged as if the known failures recorded the ops that the engine now answers."""
        assert self.known
        # A selection may hold only the positions at which the engine declines an op.
        dropped = () if self.selected else declined_ops(self.results)
        answers = self.known.answers.difference(dropped) | answered_ops(self.results)
        return replace(self, known=self.known.answering(answers))

    def changed_answer_lines(self, check: ScenarioCheck) -> list[Line]:
        """How a listed failure differs from its entry in the known failures, if it has one."""
        return self.known.change_lines(check.suite, check.result) if self.known else []

    def why_unvetted(self, scenario: Scenario) -> str | None:
        """Why the scenario fails ``--require-vetted``, if it does."""
        return why_unvetted(scenario) if self.require_vetted else None

    @cached_property
    def new_failures(self) -> list[ScenarioCheck]:
        """The scenarios with a wrong answer or an engine's failure that is not known."""
        return [c for c in self.checks if c.result.status == "failed" and not self._is_listed(c)]

    def _is_listed(self, check: ScenarioCheck) -> bool:
        return self.known is not None and self.known.excuses(Finding(check.suite, check.result, {}))

    @cached_property
    def new_gaps(self) -> list[Finding]:
        """The scenarios that were not checked in full, though nobody opted out."""
        known = self.known
        return [f for f in self.findings if f.gaps and not (known and known.excuses(f))]

    @property
    def in_part_count(self) -> int:
        return sum(result.passed_in_part for result in self.results)

    @property
    def known_count(self) -> int:
        return self.count("failed") - len(self.new_failures)

    @property
    def unvetted_count(self) -> int:
        return sum(bool(self.why_unvetted(check.scenario)) for check in self.checks)

    @cached_property
    def findings(self) -> list[Finding]:
        return list(map(self.finding, self.checks))

    @cached_property
    def fixed(self) -> list[KnownFailure]:
        """The known failures that now pass."""
        return self.known.fixed(self.findings) if self.known else []

    @cached_property
    def verdict(self) -> Verdict:
        return Verdict(
            checked=sum(len(result.checked) for result in self.results),
            failed=len(self.new_failures),
            unchecked=len(self.new_gaps) + self.unvetted_count,
            unread=len(self.problems) + len(self.warnings),
        )
