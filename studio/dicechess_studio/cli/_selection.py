"""Choosing scenarios on the command line: by place, game, tag, words, or the core."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ._common import fail, load_library, real_paths

if TYPE_CHECKING:
    from dicechess_scenarios import Library, Scenario, Suite

_PLACE = re.compile(r"(.+?)(?:::(.+)|:([0-9]{1,9}):?)", re.DOTALL)  # a test's id, or FILE:LINE


class Game(StrEnum):
    DICE = "dice"
    DICE960 = "dice960"
    CLASSIC = "classic"


VariantOption = Annotated[
    list[Game] | None,
    typer.Option("--variant", metavar="GAME", help="Only dice, dice960 or classic. Repeatable."),
]
GameOption = Annotated[
    Game | None, typer.Option("--variant", metavar="GAME", help="dice, dice960 or classic.")
]
TagOption = Annotated[
    list[str] | None,
    typer.Option("--tag", metavar="TAG", help="Only scenarios with this tag. Repeatable."),
]
WordsOption = Annotated[
    list[str] | None,
    typer.Option("-k", metavar="WORDS", help="Only scenarios whose names have all of these words."),
]
CoreOption = Annotated[
    bool, typer.Option("--core", help="Only the scenarios that the rulebook cites.")
]


@dataclass(frozen=True)
class Selection:
    """A scenario must match every option, and any one value of a repeated option."""

    paths: Sequence[Path]
    variants: Sequence[str]
    tags: Sequence[str]
    phrases: Sequence[str]
    core: bool
    exclude: Sequence[str] = ()

    @property
    def is_partial(self) -> bool:
        return bool(self._options or any(map(_parse_place, self.paths)))

    def load(self, house_rules: Path | None = None) -> Library:
        """The chosen scenarios. Prints every problem, and exits if nothing is left."""
        places = list(filter(None, map(_parse_place, self.paths)))
        whole = [path for path in self.paths if not _parse_place(path)]
        library = load_library([*whole, *(file for file, _ in places)], self.exclude, house_rules)
        if not self.is_partial:
            return library
        in_place = _place_filter(places, real_paths(whole), library)

        def narrowed(suite: Suite) -> Suite:
            among = (s for s in suite.scenarios if not self.core or library.is_core(suite, s))
            kept = (s for s in among if in_place(s) and self._matches(suite, s))
            return replace(suite, scenarios=tuple(kept))

        suites = tuple(suite for suite in map(narrowed, library.suites) if suite.scenarios)
        if not (suites or library.problems or library.unchecked):
            fail(f"{self._options} leaves no scenario{self._hint(library)}")
        return replace(library, suites=suites)

    @property
    def _options(self) -> str:
        given = {"--variant": self.variants, "--tag": self.tags, "-k": self.phrases}
        words = [f"{option} {value}" for option, values in given.items() for value in values]
        return " ".join([*words, *["--core"] * self.core])

    def _matches(self, suite: Suite, scenario: Scenario) -> bool:
        from dicechess_scenarios._reports import scenario_name

        tags = {tag.casefold() for tag in scenario.tags}
        names = " ".join([suite.name, scenario_name(scenario), *tags]).casefold()
        tests = (
            [scenario.variant == variant for variant in self.variants],
            [tag.casefold() in tags for tag in self.tags],
            [all(word in names for word in phrase.casefold().split()) for phrase in self.phrases],
        )
        return all(any(test) for test in tests if test)

    def _hint(self, library: Library) -> str:
        from difflib import get_close_matches

        tags = {t.casefold() for suite in library.suites for s in suite.scenarios for t in s.tags}
        absent = (tag.casefold() for tag in self.tags if tag.casefold() not in tags)
        nearest = [near for tag in absent for near in get_close_matches(tag, tags, n=1)]
        return f" (did you mean --tag {nearest[0]}?)" if nearest else ""


def _parse_place(path: Path) -> tuple[Path, str | int] | None:
    """The file, and the line or the name, of a path that leads to one scenario."""
    if os.path.lexists(path) or not (match := _PLACE.fullmatch(str(path))):
        return None
    return real_paths([Path(match[1])])[0], match[2] or int(match[3])


def _place_filter(
    places: Sequence[tuple[Path, str | int]], whole: Sequence[Path], library: Library
) -> Callable[[Scenario], bool]:
    wanted: set[int] = set()
    for suite in library.suites:
        file = suite.path.resolve()
        spots = [spot for path, spot in places if path.resolve() == file]
        wanted.update(id(_scenario_at(suite, spot)) for spot in spots)
        if not spots or any(file.is_relative_to(path.resolve()) for path in whole):
            wanted.update(map(id, suite.scenarios))
    return lambda scenario: id(scenario) in wanted


def _scenario_at(suite: Suite, spot: str | int) -> Scenario:
    from dicechess_scenarios._reports import is_named, shown_path

    if isinstance(spot, int):
        found = [s for s in suite.scenarios if s.line is not None and s.line <= spot]
    else:
        found = [scenario for scenario in suite.scenarios if is_named(scenario, spot)]
    if not found:
        where = f"at line {spot}" if isinstance(spot, int) else f"called {spot}"
        fail(f"{shown_path(suite.path)}: there is no scenario {where}")
    return found[-1]
