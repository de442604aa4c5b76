"""Holds each expectation of a scenario against an engine's answers."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from .._model import (
    Answers,
    Difference,
    Engine,
    EngineError,
    Expectation,
    GivesReasons,
    Kind,
    Result,
    Status,
    UnsupportedError,
    expectations_of,
)
from .._variants import own_answers, variant_of
from .bookkeeping import ignoring
from .differences import about_legality, about_result, about_value

if TYPE_CHECKING:
    from .._model import Scenario

# A short list of turns can meet a position that has millions. Past this many, the unexpected
# ones are counted instead of listed and explained.
MAX_UNEXPECTED_TURNS = 1_000


def check_scenario(scenario: Scenario) -> Result:
    """Check every expectation of the scenario against the `dicechess` engine."""
    return check_against(own_answers, scenario)


def check_against(engine: Engine, scenario: Scenario, ignore: Collection[str] = ()) -> Result:
    """Check every expectation against any engine, but for the kinds of bookkeeping to ignore."""
    try:
        answers = engine(scenario)
    except UnsupportedError as refusal:
        return Result(scenario, "skipped", skip_reason=str(refusal))
    return _Comparison(scenario, answers, ignore).run()


class _Comparison:
    """Gathers the differences between one scenario and one engine."""

    def __init__(self, scenario: Scenario, answers: Answers, ignore: Collection[str]) -> None:
        self._ignore = ignore
        self._scenario = scenario
        self._variant = variant_of(scenario)
        self._answers = answers
        self._differences: list[Difference] = []
        self._omitted = 0

    def run(self) -> Result:
        expectations = expectations_of(self._scenario)
        checked: list[str] = []
        skip_reasons: dict[str, None] = {}
        error = None
        for expectation in expectations:
            try:
                self._compare(expectation)
                checked.append(expectation.name)
            except UnsupportedError as refusal:
                skip_reasons[str(refusal)] = None
            except EngineError as failure:
                error = failure.breakdown
                break  # an engine that hangs would cost a time-out for each further question
        status: Status = "skipped" if skip_reasons else "passed"
        return Result(
            self._scenario,
            "failed" if self._differences or error else status,
            tuple(self._differences),
            self._omitted,
            skip_reason="; ".join(skip_reasons) or None,
            checked=tuple(checked),
            unchecked=tuple(row.name for row in expectations if row.name not in checked),
            error=error,
            skip_reasons=tuple(skip_reasons),
        )

    def _compare(self, row: Expectation) -> None:
        value = row.value(self._scenario)
        if row.reader == "moves":
            expected, given = set(value), set(self._answers.moves())
            self._note(row, "missing", expected - given)
            self._note(row, "unexpected", given - expected)
        elif row.reader == "all turns":
            self._all_turns(row, set(value))
        elif row.reader == "results":
            self._results(row, value)
        elif row.comparison in ("legal", "illegal"):
            legal = row.comparison == "legal"
            wrong = [turn for turn in value if bool(row.ask(self._answers, turn)) != legal]
            self._note(row, "missing" if legal else "unexpected", wrong)
        else:
            for subject, claim in sorted(row.claims(self._scenario)):
                if (answer := row.ask(self._answers, subject)) != claim:
                    self._differences.append(about_value(row, subject, claim, answer))

    def _all_turns(self, row: Expectation, expected: set[str]) -> None:
        missing = set(expected)
        unexpected: list[str] = []
        for turn in self._answers.turns():
            if turn in expected:
                missing.discard(turn)
            elif len(unexpected) < MAX_UNEXPECTED_TURNS:
                unexpected.append(turn)
            else:
                missing = {unseen for unseen in missing if not self._answers.allows(unseen)}
                agreed = len(expected) - len(missing)
                self._omitted = self._answers.count_turns() - agreed - len(unexpected)
                break
        self._note(row, "missing", missing)
        self._note(row, "unexpected", unexpected)

    def _results(self, row: Expectation, results: Mapping[str, str]) -> None:
        for turn, expected in results.items():
            given = self._answers.apply(turn)
            if given is None:
                self._note(row, "missing", [turn])
                continue
            before, game = self._scenario.position, self._variant
            given = ignoring(self._ignore, before, expected, game.normal_result(turn, given))
            if given != expected:
                self._differences.append(about_result(turn, expected, given, game, before))

    def _note(self, row: Expectation, kind: Kind, subjects: Iterable[str]) -> None:
        game, answers, moves = self._variant, self._answers, row.reader == "moves"
        explain = game.explain_move if moves else game.explain_turn
        refusals = answers.refusals if not moves and isinstance(answers, GivesReasons) else {}
        for subject in sorted(subjects):
            why = explain(self._scenario.position, subject)
            difference = about_legality(row.name, kind, subject, why)
            if subject in refusals:
                said = f"{difference.message} (the engine said: {refusals[subject]})"
                difference = replace(difference, message=said)
            self._differences.append(difference)
