"""The ``dicechess`` command."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

from . import _commands
from ._output import prepare_streams, write

__all__ = ["main"]

_EPILOG = """
Examples:

dicechess check

dicechess check --engine "node adapter.js"

dicechess moves "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK"

dicechess explain "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK" e1d1

Exit status: 0 all is well, 1 a scenario failed, 2 bad input or usage.
"""


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    prepare_streams()
    words = sys.argv[1:] if arguments is None else list(arguments)
    if words[:1] == ["moves"]:
        _answer_plain_moves(words[1:])
    with suppress(MemoryError):  # leaving the block frees what the command held
        _build_app(words[0] if words else None)(arguments, prog_name="dicechess")
        return
    write("error: out of memory (give the command fewer or smaller files at once)\n", sys.stderr)
    sys.exit(2)


def _answer_plain_moves(words: list[str]) -> None:
    """Answer ``moves DFEN [--json]`` and exit, or return if there is more to parse.

    Scripts call this once for each position, and Typer's parser, which loads pydantic, would
    double the time of the whole process.
    """
    dfen = [word for word in words if word != "--json"]
    if not dfen or any(word.startswith("-") and word != "-" for word in dfen):
        return
    try:
        _commands.load("moves")(dfen, as_json="--json" in words)
    except typer.Exit as stop:
        sys.exit(stop.exit_code)
    sys.exit(0)


def _build_app(first_word: str | None) -> typer.Typer:
    from ._typer import Command, Group

    app = typer.Typer(
        cls=Group,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="rich",
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(epilog=_EPILOG)(_options)
    for name in [first_word] if first_word in _commands.MODULES else _commands.MODULES:
        app.command(name, cls=Command)(_commands.load(name))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from dicechess import COMPILED, __version__

        write(f"dicechess {__version__} ({'compiled' if COMPILED else 'pure Python'} engine)\n")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether the engine is compiled or pure Python.",
        ),
    ] = False,
) -> None:
    """Check Dice Chess scenarios, browse them as a catalog, and ask what the rules allow."""
