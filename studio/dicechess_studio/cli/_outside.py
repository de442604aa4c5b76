"""Running an outside engine from a command: its options, its start errors and a progress bar."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from ._common import complain, fail
from ._output import show

if TYPE_CHECKING:
    from dicechess_scenarios._protocol import EngineClient

TimeoutOption = Annotated[
    float | None,
    typer.Option(
        "--timeout",
        metavar="SECONDS",
        help="How long the engine may take over one request. Default: 10.",
        show_default=False,
    ),
]
EngineOption = Annotated[
    str | None,
    typer.Option("--engine", metavar="COMMAND", help="Start an engine that speaks JSON lines."),
]
UciOption = Annotated[
    str | None,
    typer.Option("--uci", metavar="COMMAND", help="Start a classical engine that has go perft."),
]
PerftScriptOption = Annotated[
    str | None,
    typer.Option(
        "--perft-script",
        metavar="COMMAND",
        help="Run a classical engine as COMMAND DEPTH FEN [MOVES], as perftree does.",
    ),
]


class Outside(NamedTuple):
    """An engine's command, and the option that gave it."""

    command: str
    speaks: str = "engine"

    @property
    def is_classical(self) -> bool:
        return self.speaks != "engine"

    def require_game(self, games: Iterable[str]) -> None:
        if self.is_classical and set(games) - {"classic"}:
            fail(f"--{self.speaks} plays only classical chess")


def chosen_engine(engine: str | None, uci: str | None, script: str | None) -> Outside | None:
    """The engine that one of the three options names."""
    commands = {"engine": engine, "uci": uci, "perft-script": script}
    given = [Outside(command, name) for name, command in commands.items() if command is not None]
    if len(given) > 1:
        fail(f"--{given[0].speaks} cannot go with --{given[1].speaks}: name one engine")
    return given[0] if given else None


@contextmanager
def running(
    command: str, timeout: float | None, speaks: str = "engine"
) -> Iterator["EngineClient"]:
    """The engine, until the block ends. Exits with status 2 if it cannot start."""
    from dicechess_scenarios._base import stderr_lines
    from dicechess_scenarios._protocol import EngineClient, EngineStartError

    try:
        with EngineClient.for_command(command, timeout, speaks) as engine:
            yield engine
    except EngineStartError as error:
        complain(error)
        show(stderr_lines(error.stderr), sys.stderr)
        raise typer.Exit(2) from None


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[bool], None]]:
    """A bar on standard error, if that is a terminal. Call back with whether a step failed."""
    if not sys.stderr.isatty():
        yield lambda failed: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("Checking", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    console = Console(file=sys.stderr)
    failures = 0
    with Progress(*columns, "[red]{task.description}", console=console, transient=True) as bar:
        task = bar.add_task("", total=total)

        def advance(failed: bool) -> None:
            nonlocal failures
            failures += failed
            bar.update(task, advance=1, description=f"{failures} failed" if failures else "")

        yield advance


@contextmanager
def share_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """A bar for work whose size only the work knows. Call back with the steps done and in all."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    columns = (title, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(file=sys.stderr), transient=True) as bar:
        task = bar.add_task("", total=None, visible=False)
        yield lambda done, total: bar.update(task, completed=done, total=total, visible=True)
