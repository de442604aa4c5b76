"""Giving each suite the game of its folder."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from .._base import Problem, SuiteError, folders_up_to_project
from .._house_rules import HouseRules, derive, games_of, read_house_rules, with_derived_answers
from .._model import Derivation, Library, Scenario, Suite
from .._variants import Variant
from .bundled import bundled_dir
from .discovery import find_suite_files
from .parse_cache import load_suite
from .scenario_reader import fast_replace

HOUSE_RULES_NAME = "house-rules.json"

Deriver = Callable[[Variant, Scenario], Derivation | None]

_LATEST: dict[Path, tuple[Suite, HouseRules, Suite]] = {}  # by file: as stored, rules, as played


def find_house_rules(folder: Path) -> Path | None:
    """The nearest ``house-rules.json``, from this folder up to the project's top.

    The bundled suites lie inside other people's projects, so the search never leaves them.
    """
    for above in folders_up_to_project(folder):
        if os.path.lexists(path := above / HOUSE_RULES_NAME):
            return path if folder.is_absolute() else Path(os.path.relpath(path))
        if Path(os.path.realpath(above)) == bundled_dir():
            break
    return None


def with_games(library: Library, folders: list[Path], given: Path | None = None) -> Library:
    """Put each suite under the ``given`` house rules, or else those of its folder.

    A suite whose house rules cannot be read is left out, since no verdict on it would be true.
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
            suites.append(_remembered(rules, suite))
    first = [*folders, *(suite.path.parent for suite in library.suites), *[Path()] * bool(given)]
    found = [read(path) for path in map(nearest, first) if path]
    return replace(
        library,
        suites=tuple(suites),
        problems=(*library.problems, *problems),
        house_rules=next(filter(None, found), None),
    )


def _remembered(rules: HouseRules, suite: Suite) -> Suite:
    """The studio knows an unchanged suite by its being the same object."""
    last = _LATEST.get(suite.path)
    if not (last and last[0] is suite and last[1] == rules):
        last = _LATEST[suite.path] = suite, rules, suite_under(rules, suite)
    return last[2]


def derive_if_bundled(game: Variant, scenario: Scenario) -> Derivation | None:
    """Only our own answers are ever replaced. In a checkout, people's lie among them."""
    is_ours = scenario.answer_source != "person" and _identity(scenario) in _bundled()
    return derive(game, scenario) if is_ours else None


def suite_under(rules: HouseRules, suite: Suite, deriver: Deriver = derive_if_bundled) -> Suite:
    played = partial(scenario_in, games_of(rules), deriver=deriver)
    return replace(suite, scenarios=tuple(map(played, suite.scenarios)))


def scenario_in(
    games: Mapping[str, Variant], scenario: Scenario, deriver: Deriver = derive_if_bundled
) -> Scenario:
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
