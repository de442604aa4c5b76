"""Compares each expectation of a scenario with an engine's answers."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .._model import (
    EXPECTATIONS,
    Answers,
    DeclinedError,
    Difference,
    DifferenceKind,
    Engine,
    EngineError,
    Expectation,
    KeepsRequests,
    Result,
    Status,
    UnsupportedError,
    expectations_of,
)
from .._variants import builtin_answers, variant_of
from .bookkeeping import ignore_bookkeeping
from .differences import (
    legality_difference,
    result_difference,
    value_difference,
    with_differing_turns,
)
from .positions import (
    GivesResults,
    KnownTurns,
    ListsResults,
    OnlyKingCaptureError,
    PositionSet,
    false_king_capture,
    takes_king,
)

if TYPE_CHECKING:
    from .._model import Scenario

# A position can have millions of turns. Past this many, the unexpected
# ones are counted instead of listed and explained.
MAX_UNEXPECTED_TURNS = 1_000

MAX_COMPARED_TURNS = 500_000  # above this, a wrong count is reported without the turns
_PLAY_OPS = ("moves", "turns", "apply")
_ILLEGAL_TURNS = "illegalTurns"


def check_scenario(scenario: Scenario) -> Result:
    """Check every expectation of the scenario against the referee of its game."""
    result = check_against(builtin_answers, scenario)
    if result.status == "passed" and scenario.unchecked:
        reasons = tuple(field.message for field in scenario.unchecked)
        return replace(result, status="skipped", skip_reasons=reasons)
    return result


def check_against(engine: Engine, scenario: Scenario) -> Result:
    """Check every expectation against any engine.

    The game's referee supplies what the scenario does not list: the turns behind a count, and the
    positions that they lead to.
    """
    game = variant_of(scenario)
    if engine is not builtin_answers and (why := game.why_left_out(scenario.fen_as_written)):
        return Result(scenario, "skipped", skip_reasons=(f"the position is impossible: {why}",))
    try:
        answers = engine(scenario)
    except UnsupportedError as refusal:
        return Result(scenario, "skipped", skip_reasons=(str(refusal),))
    if isinstance(answers, KeepsRequests):
        scenario = _without_declined_additions(engine, scenario)
    return _Comparison(scenario, answers, is_referee=engine is builtin_answers).run()


def undisputed_turns(scenario: Scenario) -> Iterable[str]:
    """The referee's turns, but for those that the scenario forbids: it has the last word."""
    says_no_turn = () in (scenario.expected_moves, scenario.expected_turns)
    says_pass = "" in (*scenario.legal_turns, *scenario.expected_results)
    if says_no_turn or says_pass or scenario.expected_turn_count == 0:
        return ()
    forbidden = set(scenario.illegal_turns)
    return (turn for turn in builtin_answers(scenario).turns() if turn not in forbidden)


def _without_declined_additions(engine: Engine, scenario: Scenario) -> Scenario:
    """A result that deriving added is in nobody's file, so an engine is free to decline it."""
    if not (scenario.derivation and scenario.derivation.added):
        return scenario
    trial, results = engine(scenario), dict(scenario.expected_results)
    with suppress(EngineError, UnsupportedError):  # the check asks again, and reports it
        for turn in scenario.derivation.added:
            try:
                trial.apply(turn)
            except DeclinedError:
                reached = trial.reached() if isinstance(trial, GivesResults) else None
                if reached is None or reached.says_king_capture:
                    del results[turn]
    return replace(scenario, expected_results=results)


class _Comparison:
    """Gathers the differences between one scenario and one engine."""

    def __init__(self, scenario: Scenario, answers: Answers, is_referee: bool = False) -> None:
        self._scenario = scenario
        self._is_referee = is_referee
        self._variant = variant_of(scenario)
        self._answers = answers
        self._ignore = self._variant.ignore
        self._differences: list[Difference] = []
        self._omitted = 0
        self._checked: set[str] = set()
        self._by_positions: list[str] = []
        self._skips: dict[str, str] = {}  # the reason, by expectation or op
        self._too_large: set[str] = set()
        self._underived: set[str] = set()

    def run(self) -> Result:
        rows, error = expectations_of(self._scenario), None
        requests = self._answers if isinstance(self._answers, KeepsRequests) else None
        try:  # stop at the first failure: each further question could cost another time-out
            self._compare_each(rows)
            if self._skips and self._variant.has_dice:
                self._fall_back_on_results(
                    [r for r in rows if r.name in self._skips and r.op in _PLAY_OPS]
                )
            self._skip_underived()
            if requests and _ILLEGAL_TURNS in self._checked and not self._differences:
                self._confirm_refusals(requests)
        except EngineError as raised:
            error = raised.failure
        reasons = tuple(dict.fromkeys(self._skips.values()))
        status: Status = "skipped" if reasons else "passed"
        return Result(
            self._scenario,
            "failed" if self._differences or error else status,
            tuple(self._differences),
            self._omitted,
            checked=tuple(row.name for row in rows if row.name in self._checked),
            unchecked=tuple(row.name for row in rows if row.name not in self._checked),
            error=error,
            skip_reasons=reasons,
            by_positions=tuple(self._by_positions),
            answered=tuple(sorted(requests.answered)) if requests else (),
            declined=tuple(sorted(requests.declined)) if requests else (),
            too_large=tuple(sorted(self._too_large - self._checked | self._underived)),
        )

    def _compare_each(self, rows: Iterable[Expectation]) -> None:
        for row in rows:
            try:
                self._compare(row)
            except UnsupportedError as refusal:
                self._skip(row.name, refusal)
                if self._is_referee:  # the plain rules have used up their work limit
                    self._answers = builtin_answers(self._scenario)
            else:
                self._checked.add(row.name)
                self._skips.pop(row.name, None)

    def _skip_underived(self) -> None:
        """An answer too large to derive is a gap, unless the engine declines to give it."""
        derivation = self._scenario.derivation
        for name, subject in derivation.too_large if derivation else ():
            row = EXPECTATIONS[name]
            what = f"at depth {subject}" if row.reader == "depths" else subject
            cause = f"too large to work out under house rules: {row.label} {what}".rstrip()
            self._skips[f"{name} {subject}"] = cause
            if name not in self._underived and self._would_answer(row, subject):
                self._underived.add(name)

    def _would_answer(self, row: Expectation, subject: str) -> bool:
        if isinstance(self._answers, KeepsRequests):
            try:  # the least depth tells whether it counts at all
                row.ask(self._answers, "1" if row.reader == "depths" else subject)
            except DeclinedError:
                return False
            except UnsupportedError:
                pass
        return True

    def _skip(self, name: str, refusal: UnsupportedError) -> None:
        self._skips.setdefault(name, str(refusal))
        if not isinstance(refusal, DeclinedError):
            self._too_large.add(name)

    def _confirm_refusals(self, requests: KeepsRequests) -> None:
        """Refusing the illegal turns shows something only if the engine accepts a legal one."""
        self._checked.remove(_ILLEGAL_TURNS)
        try:
            if not self._variant.has_no_turn_or_pass(self._scenario):
                requests.confirm_refusals(lambda: undisputed_turns(self._scenario))
        except UnsupportedError as refusal:
            self._skip(_ILLEGAL_TURNS, refusal)
        else:
            self._checked.add(_ILLEGAL_TURNS)

    def _fall_back_on_results(self, rows: list[Expectation]) -> None:
        """Use the ``results`` op for expectations that the engine's other ops declined."""
        if not (rows and isinstance(self._answers, GivesResults)):
            return
        try:
            if (reached := self._answers.reached()) is None:
                return
            if reached.says_king_capture:
                self._confirm_king_capture(rows)
            elif reached.by_turn is None:
                positions = PositionSet(self._scenario, reached.positions, self._ignore)
                self._compare_positions(positions, rows)
            else:
                self._answers = KnownTurns(reached.by_turn)
                self._compare_each(rows)
        except UnsupportedError as refusal:
            self._skips["results"] = str(refusal)

    def _confirm_king_capture(self, rows: list[Expectation]) -> None:
        """A true claim leaves the expectations unchecked, and a false one fails them."""
        referee = builtin_answers(self._scenario)
        assert isinstance(referee, ListsResults)
        if takes_king(self._scenario.position, referee.results().values()):
            self._skips |= {row.name: str(OnlyKingCaptureError()) for row in rows}
        else:
            self._add_by_positions(rows, [false_king_capture()])

    def _compare_positions(self, positions: PositionSet, rows: list[Expectation]) -> None:
        """These pass if the engine reaches the referee's positions, and the referee passes."""
        if plays := [row for row in rows if row.op != "apply"]:
            referee = builtin_answers(self._scenario)
            mismatches = positions.against(referee)
            proxy = _Comparison(self._scenario, referee)
            proxy._compare_each(plays)
            if proxy._skips or (mismatches and proxy._differences):
                raise UnsupportedError("positions alone cannot judge an answer that is not ours")
            self._add_by_positions(plays, mismatches or proxy._differences)
        for row in rows:
            if row.op == "apply":
                self._add_by_positions([row], positions.lacking(row.value(self._scenario)))

    def _add_by_positions(self, rows: list[Expectation], found: Iterable[Difference]) -> None:
        self._differences += [each for each in found if each not in self._differences]
        for row in rows:
            self._by_positions.append(row.name)
            self._checked.add(row.name)
            del self._skips[row.name]

    def _compare(self, row: Expectation) -> None:
        value = row.value(self._scenario)
        if row.reader == "moves":
            expected, given = set(value), set(self._answers.moves())
            self._add_legality(row, "missing", expected - given)
            self._add_legality(row, "unexpected", given - expected)
        elif row.reader == "all turns":
            self._all_turns(row, set(value))
        elif row.reader == "results":
            self._results(row, value)
        elif row.comparison in ("legal", "illegal"):
            legal = row.comparison == "legal"
            wrong = [turn for turn in value if self._allows(turn) != legal]
            self._add_legality(row, "missing" if legal else "unexpected", wrong)
        else:
            for subject, claim in sorted(row.claims(self._scenario)):
                if (answer := row.ask(self._answers, subject)) != claim:
                    self._differences.append(self._value_difference(row, subject, claim, answer))

    def _allows(self, turn: str) -> bool:
        """An empty list of turns stands for the pass only where the game has one."""
        if not turn and self._variant.has_no_turn_or_pass(self._scenario):
            with suppress(UnsupportedError):
                self._answers.turns()
                return False
        return self._answers.allows(turn)

    def _value_difference(
        self, row: Expectation, subject: str, claim: Any, answer: Any
    ) -> Difference:
        """For a wrong count of turns, add the turns that differ if both sides can list them."""
        difference = value_difference(row, subject, claim, answer)
        if row.op == "turns" and self._scenario.expected_turns is None:
            with suppress(UnsupportedError):
                referee = builtin_answers(self._scenario)
                if max(claim, answer) <= MAX_COMPARED_TURNS and referee.count_turns() == claim:
                    theirs, ours = set(self._answers.turns()), set(referee.turns())
                    return with_differing_turns(
                        difference, ours, theirs, self._variant, self._scenario.position
                    )
        return difference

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
        self._add_legality(row, "missing", missing)
        self._add_legality(row, "unexpected", unexpected)

    def _results(self, row: Expectation, results: Mapping[str, str]) -> None:
        for turn, expected in results.items():
            given = self._answers.apply(turn)
            if given is None:
                self._add_legality(row, "missing", [turn])
                continue
            before, game = self._scenario.position, self._variant
            given = ignore_bookkeeping(
                self._ignore, before, expected, game.normal_result(turn, given)
            )
            if given != expected:
                self._differences.append(result_difference(turn, expected, given, game, before))

    def _add_legality(
        self, row: Expectation, kind: DifferenceKind, subjects: Collection[str]
    ) -> None:
        if not subjects:
            return
        game, answers, moves = self._variant, self._answers, row.reader == "moves"
        explain = game.explain_move if moves else game.explain_turn
        refusals = answers.refusals if not moves and isinstance(answers, KeepsRequests) else {}
        for subject in sorted(subjects):
            why = explain(self._scenario.position, subject)
            difference = legality_difference(
                row.name, kind, subject, why, game, self._scenario.position
            )
            if subject in refusals:
                said = f"{difference.message} (the engine said: {refusals[subject]})"
                difference = replace(difference, message=said)
            self._differences.append(difference)
