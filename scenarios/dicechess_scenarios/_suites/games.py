"""Giving each suite the game of its folder."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from .._base import Problem, SuiteError
from .._house_rules import HouseRules, derive, games_of, read_house_rules, with_derived_answers
from .._model import Derivation, Library, Scenario, Statement, Suite
from .._variants import Games, Variant, variant_of
from .bundled import bundled_dir
from .discovery import find_suite_files
from .house_rules_file import find_house_rules
from .parse_cache import load_suite
from .scenario_reader import fast_replace

Deriver = Callable[[Variant, Scenario], Derivation | None]

_MAX_GAMES = 16  # whose derived answers are kept: each edit of the house rules makes a new game
_LATEST: dict[Path, tuple[Suite, HouseRules, Suite]] = {}  # by file: as stored, rules, as played


def with_games(library: Library, folders: list[Path], given: Path | None = None) -> Library:
    """Put each suite under the ``given`` house rules, or else those of its folder.

    A suite whose house rules cannot be read is left out, since no verdict on it would be true.
    A file that declares nothing, as a new project's may, is the standard game.
    """
    problems: list[Problem] = []

    @cache
    def read(path: Path) -> HouseRules | None:
        try:
            return read_house_rules(path)
        except SuiteError as error:
            problems.extend(error.problems)
            return None

    nearest = cache(lambda folder: given or find_house_rules(folder))
    suites = []
    for suite in library.suites:
        if not (path := nearest(suite.path.parent)):
            suites.append(suite)
        elif rules := read(path):
            suites.append(suite if rules == HouseRules() else suite_under(rules, suite))
    refused = {suite.path: list(_outcomes_refused(suite)) for suite in suites}
    problems += [problem for found in refused.values() for problem in found]
    suites = [suite for suite in suites if not refused[suite.path]]
    first = [*folders, *(suite.path.parent for suite in library.suites), *[Path()] * bool(given)]
    found = [read(path) for path in map(nearest, first) if path]
    return replace(
        library,
        suites=tuple(suites),
        problems=(*library.problems, *problems),
        house_rules=next((rules for rules in found if rules and rules != HouseRules()), None),
    )


def _outcomes_refused(suite: Suite) -> Iterator[Problem]:
    for scenario in suite.scenarios:
        if scenario.expected_outcome and not variant_of(scenario).has_outcomes:
            yield Problem(
                path=suite.path,
                line=scenario.line,
                scenario=scenario.id,
                field="expectedOutcome",
                cause="applies only to classical chess, and this is Dice Chess",
                hint='add "variant": "classic", or checkmate-and-stalemate to the house rules',
            )


def games_in_folder(folder: Path) -> Games:
    """The standard ones if it has no house rules, or they cannot be read."""
    return games_of(with_games(Library(), [folder]).house_rules)


def holds_under(rules: HouseRules | None, statement: Statement) -> bool:
    """Whether no difference contradicts a statement, or changes an answer that it cites."""
    if rules is None:
        return True
    played = (s if s.game else scenario_in(games_of(rules), s) for s in statement.scenarios)
    is_contradicted = any(name in rules.differences for name in statement.faults)
    return not (is_contradicted or any(s.derivation and s.derivation.changed for s in played))


def derive_if_bundled(game: Variant, scenario: Scenario) -> Derivation | None:
    """Only our own answers are ever replaced. In a checkout, people's lie among them."""
    if scenario.answer_source == "person" or (key := _identity(scenario)) not in _bundled():
        return None
    assert game.house_rules
    derived = _derivations(game.house_rules.switches)
    if key not in derived:
        derived[key] = derive(game, scenario)
    return derived[key]


@lru_cache(maxsize=_MAX_GAMES)
def _derivations(switches: frozenset[str]) -> dict[tuple[str, str, str], Derivation]:
    """Those worked out so far. The title and what is ignored change no answer."""
    return {}


def suite_under(rules: HouseRules, suite: Suite, deriver: Deriver = derive_if_bundled) -> Suite:
    """The same suite gives the same object again, which is how the studio knows it is unchanged."""
    last = _LATEST.get(suite.path)
    if not (last and last[0] is suite and last[1] == rules):
        scenarios = (scenario_in(games_of(rules), each, deriver) for each in suite.scenarios)
        last = _LATEST[suite.path] = suite, rules, replace(suite, scenarios=tuple(scenarios))
    return last[2]


def as_written_in(games: Games, scenario: Scenario) -> Scenario:
    """A scenario in one of these games, with its own answers whatever they are."""
    return scenario_in(games, scenario, lambda game, scenario: None)


def scenario_in(games: Games, scenario: Scenario, deriver: Deriver = derive_if_bundled) -> Scenario:
    """A stored scenario as one of these games has it."""
    game = games[scenario.variant]
    if game.house_rules is None:
        return scenario
    played = fast_replace(scenario, game=game)
    derivation = None if game.plays_as_our_engine else deriver(game, scenario)
    return with_derived_answers(played, derivation) if derivation else played


@cache
def _bundled() -> set[tuple[str, str, str]]:
    found: set[tuple[str, str, str]] = set()
    for path in find_suite_files([bundled_dir()]):
        try:
            found.update(map(_identity, load_suite(path).scenarios))
        except SuiteError:  # somebody's own file, in a checkout
            continue
    return found


def _identity(scenario: Scenario) -> tuple[str, str, str]:
    return scenario.id, scenario.digest, scenario.fen_as_written
