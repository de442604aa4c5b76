"""A bundled scenario's expectations, worked out again for a team's game."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any

from .._faults import TooLargeError
from .._model import (
    EXPECTATIONS,
    Answer,
    Derivation,
    EngineError,
    Expectation,
    Scenario,
    UnsupportedError,
    expectations_of,
)
from .._variants import VARIANTS, Variant
from .house_rules import MAX_DERIVING_STEPS

_LEGAL, _ILLEGAL = EXPECTATIONS["legalTurns"], EXPECTATIONS["illegalTurns"]
_RESULTS = EXPECTATIONS["expectedResults"]


def derive(game: Variant, scenario: Scenario) -> Derivation:
    """Put each of a stored scenario's questions to the game's referee."""
    return _Deriver(game, scenario).run()


def with_derived_answers(scenario: Scenario, derivation: Derivation) -> Scenario:
    """Its reviews stay. They name a digest, so they lapse exactly where an answer has changed."""
    rows = ((EXPECTATIONS[name], value) for name, value in derivation.answers.items())
    values = {row.attribute: row.from_json(value) for row, value in rows}
    source = "engine" if derivation.changed else scenario.answer_source
    return replace(scenario, **values, answer_source=source, derivation=derivation)


class _Deriver:
    def __init__(self, game: Variant, scenario: Scenario) -> None:
        self._game = game
        self._scenario = scenario
        self._claims: dict[str, dict[str, Answer]] = defaultdict(dict)  # by field, then subject
        self._changed_turns: dict[str, bool] = {}  # whether each is now legal
        self._derived = self._changed = 0
        self._too_large: list[tuple[str, str]] = []
        self._added: list[str] = []

    def run(self) -> Derivation:
        for row in expectations_of(self._scenario):
            for subject, stored in row.claims(self._scenario):
                try:
                    self._store(row, subject, self._answer(row, subject, stored))
                except TooLargeError:
                    self._too_large.append((row.name, subject))
        answers = {}
        if self._changed or self._too_large:
            self._add_results()
            answers = {name: _value(row, self._claims[name]) for name, row in EXPECTATIONS.items()}
        digest, too_large, added = self._scenario.digest, tuple(self._too_large), tuple(self._added)
        return Derivation(digest, answers, self._derived, self._changed, too_large, added)

    def _ask(self, row: Expectation, subject: str) -> Answer:
        return row.ask(self._game.scenario_answers(self._scenario), subject)

    def _answer(self, row: Expectation, subject: str, stored: Answer) -> Answer:
        if row is not _RESULTS and self._differs_only_in_bookkeeping:
            return stored
        if self._is_surely_too_large(stored):
            raise TooLargeError
        answer = self._ask(row, subject)
        if answer != stored and not self._is_our_answer(row, subject, stored):
            return stored  # a mistake, which deriving must not hide
        self._derived += 1
        if answer != stored:
            self._changed += 1
            if row in (_LEGAL, _ILLEGAL) or answer is None:
                self._changed_turns[subject] = bool(answer)
        return answer

    @property
    def _differs_only_in_bookkeeping(self) -> bool:
        rules = self._game.house_rules
        assert rules
        same_dice = self._game.rolls == VARIANTS[self._game.name].rolls
        return same_dice and all(fault.is_bookkeeping for fault in rules.faults)

    def _is_surely_too_large(self, stored: Answer) -> bool:
        """Each turn that is counted takes a step. Our count says little of a game of one move."""
        rules = self._game.house_rules
        assert rules
        is_alike = "one-move-a-turn" not in rules.differences
        return is_alike and isinstance(stored, int) and stored > MAX_DERIVING_STEPS

    def _is_our_answer(self, row: Expectation, subject: str, answer: Answer) -> bool:
        try:
            ours = VARIANTS[self._game.name].answers(self._scenario.position)
            return row.ask(ours, subject) == answer
        except (UnsupportedError, EngineError):  # a count past our engine's limit
            return True

    def _store(self, row: Expectation, subject: str, answer: Answer) -> None:
        """A turn goes under legalTurns or illegalTurns, whichever it now is."""
        is_turn = row in (_LEGAL, _ILLEGAL, _RESULTS)
        if is_turn and not (subject or answer or self._ask(EXPECTATIONS["expectedMoves"], "")):
            self._claims["expectedMoves"][""] = frozenset()  # no list of turns can refuse a pass
            return
        if row in (_LEGAL, _ILLEGAL) or answer is None:
            row = _LEGAL if answer else _ILLEGAL
        self._claims[row.name][subject] = answer

    def _add_results(self) -> None:
        """Ask about the turns that only the house rules have, or a bug there would go unseen."""
        for turn in dict.fromkeys(self._turns_to_add()):
            with suppress(TooLargeError):
                if turn not in self._claims[_RESULTS.name] and (dfen := self._ask(_RESULTS, turn)):
                    self._claims[_RESULTS.name][turn] = dfen
                    self._added.append(turn)
                    self._derived += 1
                    self._changed += 1

    def _turns_to_add(self) -> Iterator[str]:
        """Those that have become legal, and the nearest to each whose result has been lost."""
        yield from (turn for turn, is_legal in self._changed_turns.items() if is_legal)
        lost = [turn for turn in self._scenario.expected_results if turn in self._changed_turns]
        with suppress(TooLargeError):
            referee = self._game.scenario_answers(self._scenario)
            legal = (sorted(referee.turns()) or [""]) if lost else []
            for turn in lost:
                yield max(legal, key=partial(_common_prefix_length, turn))


def _common_prefix_length(turn: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, turn, other)))


def _value(row: Expectation, claims: dict[str, Any]) -> Any:
    """The field, in strict form, that makes these claims."""
    if row.comparison in ("legal", "illegal"):
        return list(claims)
    if row.comparison == "each":
        return claims
    answer = claims.get("")
    return sorted(answer) if isinstance(answer, frozenset) else answer
