"""Holds each expectation of a scenario against an engine's answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from .._model import (
    Answers,
    Difference,
    Engine,
    EngineError,
    GivesReasons,
    Kind,
    PlaysClassic,
    Result,
    Status,
    UnsupportedError,
)
from .._variants import own_answers, variant_of
from .differences import about_count, about_legality, about_outcome, about_perft, about_result

if TYPE_CHECKING:
    from .._model import Scenario

# A short list of turns can meet a position that has millions. Past this many, the unexpected
# ones are counted instead of listed and explained.
MAX_UNEXPECTED_TURNS = 1_000


def check_scenario(scenario: Scenario) -> Result:
    """Check every expectation of the scenario against the `dicechess` engine."""
    return check_against(own_answers, scenario)


def check_against(engine: Engine, scenario: Scenario) -> Result:
    """Check every expectation of the scenario against any engine."""
    try:
        answers = engine(scenario)
    except UnsupportedError as refusal:
        return Result(scenario, "skipped", skip_reason=str(refusal))
    return _Comparison(scenario, answers).run()


class _Comparison:
    """Gathers the differences between one scenario and one engine."""

    def __init__(self, scenario: Scenario, answers: Answers) -> None:
        self._scenario = scenario
        self._variant = variant_of(scenario)
        self._answers = answers
        self._differences: list[Difference] = []
        self._omitted = 0

    def run(self) -> Result:
        comparisons = self._comparisons()
        checked: list[str] = []
        skip_reasons: dict[str, None] = {}
        error = None
        for field, compare in comparisons.items():
            try:
                compare()
                checked.append(field)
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
            unchecked=tuple(field for field in comparisons if field not in checked),
            error=error,
        )

    def _comparisons(self) -> dict[str, Callable[[], None]]:
        """The comparison for each expectation that the scenario has."""
        scenario = self._scenario
        table = (
            ("expectedMoves", scenario.expected_moves, self._moves),
            ("expectedTurns", scenario.expected_turns, self._turns),
            ("expectedTurnCount", scenario.expected_turn_count, self._count),
            ("legalTurns", scenario.legal_turns or None, self._legal_turns),
            ("illegalTurns", scenario.illegal_turns or None, self._illegal_turns),
            ("expectedResults", scenario.expected_results or None, self._results),
            ("expectedPerft", scenario.expected_perft or None, self._perft),
            ("expectedOutcome", scenario.expected_outcome, self._outcome),
        )
        return {field: compare for field, expected, compare in table if expected is not None}

    def _moves(self) -> None:
        expected, given = set(self._scenario.expected_moves or ()), set(self._answers.moves())
        self._note_moves("missing", expected - given)
        self._note_moves("unexpected", given - expected)

    def _turns(self) -> None:
        expected = set(self._scenario.expected_turns or ())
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
        self._note_turns("expectedTurns", "missing", missing)
        self._note_turns("expectedTurns", "unexpected", unexpected)

    def _count(self) -> None:
        expected = self._scenario.expected_turn_count
        if expected is not None and (given := self._answers.count_turns()) != expected:
            self._differences.append(about_count(expected, given))

    def _legal_turns(self) -> None:
        allows = self._answers.allows
        refused = [turn for turn in self._scenario.legal_turns if not allows(turn)]
        self._note_turns("legalTurns", "missing", refused)

    def _illegal_turns(self) -> None:
        allowed = filter(self._answers.allows, self._scenario.illegal_turns)
        self._note_turns("illegalTurns", "unexpected", allowed)

    def _results(self) -> None:
        for turn, expected in self._scenario.expected_results.items():
            given = self._answers.apply(turn)
            if given is None:
                self._note_turns("expectedResults", "missing", [turn])
            elif (given := self._variant.normal_result(turn, given)) != expected:
                self._differences.append(about_result(turn, expected, given, self._variant))

    def _perft(self) -> None:
        for depth, expected in sorted(self._scenario.expected_perft.items()):
            if (given := self._classical().perft(depth)) != expected:
                self._differences.append(about_perft(depth, expected, given))

    def _outcome(self) -> None:
        expected = self._scenario.expected_outcome
        if expected and (given := self._classical().outcome()) != expected:
            self._differences.append(about_outcome(expected, given))

    def _classical(self) -> PlaysClassic:
        if not isinstance(self._answers, PlaysClassic):
            raise UnsupportedError("the engine does not play classical chess")
        return self._answers

    def _note_moves(self, kind: Kind, moves: Iterable[str]) -> None:
        for move in sorted(moves):
            explanation = self._variant.explain_move(self._scenario.position, move)
            self._differences.append(about_legality("expectedMoves", kind, move, explanation))

    def _note_turns(self, field: str, kind: Kind, turns: Iterable[str]) -> None:
        for turn in sorted(turns):
            explanation = self._variant.explain_turn(self._scenario.position, turn)
            difference = about_legality(field, kind, turn, explanation)
            if isinstance(self._answers, GivesReasons) and turn in self._answers.refusals:
                said = f"{difference.message} (the engine said: {self._answers.refusals[turn]})"
                difference = replace(difference, message=said)
            self._differences.append(difference)
