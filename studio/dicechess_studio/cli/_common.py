"""What the commands share: refusing bad input, and finding suites."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from ._output import show

if TYPE_CHECKING:
    from dicechess_scenarios import Library
    from dicechess_scenarios._house_rules import HouseRules
    from dicechess_scenarios._variants import Games

_EXTRAS = {
    "pages": ("chess", "jinja2"),
    "studio": ("chess", "jinja2", "mkdocs", "material", "starlette", "uvicorn"),
}

SuitePaths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="PATH",
        help="Suite files or folders. Default: ./scenarios, else the bundled suites.",
        readable=False,
        show_default=False,
    ),
]
ExcludeOption = Annotated[
    list[str] | None,
    typer.Option(
        "--exclude", metavar="GLOB", help="Leave out files or folders that match. Repeatable."
    ),
]
HouseRulesOption = Annotated[
    Path | None,
    typer.Option(
        "--house-rules",
        metavar="FILE",
        help="How your game differs from ours. Default: the folder's house-rules.json.",
        readable=False,
    ),
]


def complain(message: object) -> None:
    """Print one line about bad input on standard error."""
    show([(f"error: {message}", "bad")], sys.stderr)


def warn(message: object) -> None:
    """Print one line about doubtful input on standard error."""
    show([(f"warning: {message}", "warning")], sys.stderr)


def fail(message: object) -> NoReturn:
    """Print one line about bad input on standard error, and exit with status 2."""
    complain(message)
    raise typer.Exit(2)


def require_extra(extra: str) -> None:
    """Exit with the install command unless the catalog's dependencies are there."""
    if not all(map(find_spec, _EXTRAS[extra])):
        fail(f'this command needs the {extra} extra: run pip install ".[{extra}]" in a clone')


def load_library(
    paths: Sequence[Path] | None,
    exclude: Sequence[str] | None = None,
    house_rules: Path | None = None,
    *,
    is_run: bool = True,
) -> Library:
    """Load the suites under the paths, or the default ones, and print every problem.

    What was not checked is an error in a run, and otherwise a warning.
    """
    from dicechess_scenarios import default_paths, load_suites

    house_rules = house_rules if paths else house_rules_file(house_rules)
    if house_rules:
        load_house_rules(house_rules)  # a mistake in it ends the command at once
    named = real_paths(paths) if paths else default_paths()
    library = load_suites(named, exclude=exclude or (), house_rules=house_rules)
    for problem in library.problems:
        complain(problem)
    for problem in library.unchecked:
        (complain if is_run else warn)(problem)
    return library


def real_paths(paths: Sequence[Path]) -> list[Path]:
    """Resolve any path that starts with ``dicechess-bundled``, as reports print them."""
    if all(map(os.path.lexists, paths)):
        return list(paths)
    from dicechess_scenarios._reports import real_path

    return list(map(real_path, paths))


def house_rules_file(option: Path | None) -> Path | None:
    """The file that the option names, or else that of ``./scenarios``, here or above."""
    from dicechess_scenarios._suites import find_house_rules

    return option or find_house_rules(Path("scenarios"))


def load_house_rules(option: Path | None) -> HouseRules | None:
    """The rules of `house_rules_file`, unless it declares nothing. Raises `SuiteError`."""
    if (path := house_rules_file(option)) is None:
        return None
    from dicechess_scenarios._house_rules import HouseRules, read_house_rules

    rules = read_house_rules(path)
    return None if rules == HouseRules() else rules


def chosen_games(option: Path | None) -> Games:
    """The games by name, for a command that loads no suites. Raises `SuiteError`."""
    from dicechess_scenarios._variants import VARIANTS

    if (rules := load_house_rules(option)) is None:
        return VARIANTS
    from dicechess_scenarios._house_rules import games_of

    show([(f"The game is {rules.name}, from {house_rules_file(option)}.", "quiet")], sys.stderr)
    return games_of(rules)


def warn_that_bots_play_standard() -> None:
    """For the commands that cannot follow the folder's game. Raises `SuiteError`."""
    if (rules := load_house_rules(None)) and rules.changes_play:
        source = house_rules_file(None)
        warn(f"bots play standard Dice Chess, and not {rules.name}, the game of {source}")


@contextmanager
def within_work_limit() -> Iterator[None]:
    """Exit with status 2 if the plain rules give up on a question."""
    from dicechess_scenarios._model import UnsupportedError

    try:
        yield
    except UnsupportedError as error:
        fail(f"{error}, which referee house rules")


def collect_garbage_rarely() -> None:
    """For a command that keeps most of what it makes, so that collecting finds little."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # or Python would search all of that for garbage as it exits
