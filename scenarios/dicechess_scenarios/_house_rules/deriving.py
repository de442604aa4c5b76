"""A scenario's expectations, worked out again under house rules."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from .._faults import PlainAnswers, TooLargeError
from .._model import (
    EXPECTATIONS,
    Answer,
    EngineError,
    Expectation,
    Scenario,
    UnsupportedError,
    expectations_of,
)
from .._variants import builtin_answers, variant_of
from .house_rules import MAX_DERIVING_STEPS, HouseRules

_LEGAL, _ILLEGAL = EXPECTATIONS["legalTurns"], EXPECTATIONS["illegalTurns"]
_RESULTS = EXPECTATIONS["expectedResults"]

IsAnswered = Callable[[Expectation, str], bool]


class Derivation(NamedTuple):
    """A scenario under house rules.

    Attributes:
        scenario: With the new expectations. Nobody has reviewed those, so it has no reviews if any
            changed.
        derived: How many of its answers the plain rules worked out again.
        changed: How many of those differ from the stored ones.
        too_large: The questions that are too large for the plain rules. They are left out.
    """

    scenario: Scenario
    derived: int = 0
    changed: int = 0
    too_large: tuple[tuple[Expectation, str], ...] = ()


def derive(
    rules: HouseRules, scenario: Scenario, is_answered: IsAnswered = lambda row, subject: True
) -> Derivation:
    """Put each of the scenario's questions to the plain rules, with the differences on.

    ``is_answered`` says whether the engine under test can be asked something. It skips the slow
    counts over all rolls, and the added results, for an engine that would not give them.
    """
    if not (rules.differences and variant_of(scenario).has_known_faults):
        return Derivation(scenario)
    return _Deriver(rules, scenario, is_answered).run()


class _Deriver:
    def __init__(self, rules: HouseRules, scenario: Scenario, is_answered: IsAnswered) -> None:
        self._rules = rules
        self._scenario = scenario
        self._is_answered = is_answered
        self._claims: dict[str, dict[str, Answer]] = defaultdict(dict)  # by field, then subject
        self._changed_turns: dict[str, bool] = {}  # whether each is now legal
        self._derived = self._changed = 0
        self._too_large: list[tuple[Expectation, str]] = []

    def run(self) -> Derivation:
        for row in expectations_of(self._scenario):
            claims = row.claims(self._scenario)
            if self._keeps_stored_answer(row, claims[0][0]):
                self._claims[row.name].update(claims)
                continue
            for subject, stored in claims:
                try:
                    self._store(row, subject, self._answer(row, subject, stored))
                except TooLargeError:
                    self._too_large.append((row, subject))
        if not (self._changed or self._too_large):
            return Derivation(self._scenario, self._derived)
        self._add_results()
        values = {
            row.attribute: _value(row, self._claims[row.name]) for row in EXPECTATIONS.values()
        }
        scenario = replace(self._scenario, **values, reviews=())
        return Derivation(scenario, self._derived, self._changed, tuple(self._too_large))

    def _referee(self) -> PlainAnswers:
        return self._rules.answers(self._scenario.fen_as_written, self._scenario.variant)

    def _keeps_stored_answer(self, row: Expectation, subject: str) -> bool:
        if row is not _RESULTS and all(fault.is_bookkeeping for fault in self._rules.faults):
            return True
        return not row.needs_dice and not self._is_answered(row, subject)

    def _answer(self, row: Expectation, subject: str, stored: Answer) -> Answer:
        if isinstance(stored, int) and stored > MAX_DERIVING_STEPS:
            raise TooLargeError  # each turn that it counts would take a step
        answer = row.ask(self._referee(), subject)
        if answer != stored and not self._is_our_answer(row, subject, stored):
            return stored  # its author's own claim, or a mistake that deriving must not hide
        self._derived += 1
        if answer != stored:
            self._changed += 1
            if row in (_LEGAL, _ILLEGAL) or answer is None:
                self._changed_turns[subject] = bool(answer)
        return answer

    def _is_our_answer(self, row: Expectation, subject: str, answer: Answer) -> bool:
        try:
            return row.ask(builtin_answers(self._scenario), subject) == answer
        except (UnsupportedError, EngineError):  # a count past our engine's limit
            return False

    def _store(self, row: Expectation, subject: str, answer: Answer) -> None:
        """A turn goes under legalTurns or illegalTurns, whichever it now is."""
        if row in (_LEGAL, _ILLEGAL) or answer is None:
            row = _LEGAL if answer else _ILLEGAL
        self._claims[row.name][subject] = answer

    def _add_results(self) -> None:
        """Ask about the turns that only the house rules have, or a bug there would go unseen."""
        for turn in dict.fromkeys(self._turns_to_add()):
            with suppress(TooLargeError):
                if turn not in self._claims[_RESULTS.name] and self._is_answered(_RESULTS, turn):
                    self._claims[_RESULTS.name][turn] = self._referee().apply(turn)
                    self._derived += 1
                    self._changed += 1

    def _turns_to_add(self) -> Iterator[str]:
        """Those that have become legal, and the nearest to each whose result has been lost."""
        yield from (turn for turn, is_legal in self._changed_turns.items() if is_legal)
        lost = [turn for turn in self._scenario.expected_results if turn in self._changed_turns]
        with suppress(TooLargeError):
            legal = (sorted(self._referee().turns()) or [""]) if lost else []
            for turn in lost:
                yield max(legal, key=partial(_common_prefix_length, turn))


def _common_prefix_length(turn: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, turn, other)))


def _value(row: Expectation, claims: dict[str, Any]) -> Any:
    """The attribute of `Scenario` that makes these claims."""
    if row.comparison in ("legal", "illegal"):
        return tuple(claims)
    if row.comparison == "each":
        return row.from_json(claims)
    answer = claims.get("")
    return tuple(sorted(answer)) if isinstance(answer, frozenset) else answer
