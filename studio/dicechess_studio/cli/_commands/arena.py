"""``dicechess arena``: a match between two bots."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from dicechess import DiceChessError

from .._bots import BOT_HELP, NodesOption, SecondsOption
from .._common import fail
from .._output import show, write_json
from .._position import JsonOption


def command(
    first: Annotated[str, typer.Argument(metavar="A", help=BOT_HELP)],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes the dice.")] = 0,
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes; one a core by default.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Append the games to a JSON Lines file.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play two bots against each other, and give A's score with a 95% interval.

    Each sequence of dice is played twice, with the colours swapped.

    Examples:
      dicechess arena expectimax greedy --games 200
    """
    from rich.console import Console
    from rich.progress import Progress

    from dicechess.search import play_match

    console = Console(stderr=True)
    # Refreshing by hand starts no thread, which would not be safe to fork.
    progress = Progress(
        console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    )
    task = progress.add_task("Playing", total=games)

    def on_game(game: dict[str, Any]) -> None:
        if record:
            with record.open("a", encoding="utf-8") as file:
                file.write(json.dumps(game) + "\n")
        progress.update(task, advance=1, refresh=True)

    options: dict[str, Any] = {"seed": seed, "seconds": seconds, "nodes": nodes, "jobs": jobs}
    try:
        with progress:
            match = play_match(first, second, games, on_game=on_game, **options)
    except DiceChessError as error:
        fail(error)
    except OSError as error:
        fail(f"{error.filename or 'arena'}: {error.strerror}")

    low, high = match.interval
    tally = {"wins": match.wins, "draws": match.draws, "losses": match.losses}
    if as_json:
        summary = {"games": games, **tally, "score": match.score, "interval": [low, high]}
        write_json({"first": first, "second": second, **summary})
        return
    headline = f"{first} scores {match.score:.1%} against {second}"
    counts = ", ".join(f"{name} {count}" for name, count in tally.items())
    show([(f"{headline} (95% interval {low:.1%} to {high:.1%})", "heading"), (counts, "plain")])
