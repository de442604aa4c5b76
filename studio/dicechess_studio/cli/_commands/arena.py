"""``dicechess arena``: a match between two bots."""

import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dicechess import DiceChessError

from .._bots import BOT_HELP, NodesOption, SecondsOption
from .._common import fail, warn, warn_that_bots_play_standard
from .._output import show, write_json
from .._outside import TimeoutOption, running
from .._position import JsonOption

if TYPE_CHECKING:
    from dicechess.search import SearchAlgorithm
    from dicechess_scenarios._base import Tone

_MAX_FORFEITS = 5


def command(
    first: Annotated[str, typer.Argument(metavar="A", help=f"{BOT_HELP} Or a command.")],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed for the dice.")] = 0,
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes. Default: one per core.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Append the games to a JSON Lines file.")
    ] = None,
    chess960: Annotated[
        bool, typer.Option("--chess960", help="Start from random layouts.")
    ] = False,
    timeout: TimeoutOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play two bots against each other, and give A's score with a 95% interval.

    Each sequence of dice is played twice, with the colours swapped.
    A bot with a space or a slash in its name is a command that answers "best".
    It loses a game by an illegal turn, a crash or a time-out.

    Examples:
      dicechess arena expectimax greedy --games 200
      dicechess arena "node bot.mjs" greedy --seconds 0.1
    """
    from rich.console import Console
    from rich.progress import Progress

    from dicechess.search import play_match
    from dicechess_scenarios._model import UnsupportedError

    warn_that_bots_play_standard()
    if record:
        _prepare_record(record)
    console = Console(stderr=True)
    # Refreshing by hand starts no thread, which would not be safe to fork.
    progress = Progress(
        console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    )
    task = progress.add_task("Playing", total=games)
    forfeits: list[dict[str, Any]] = []
    numbers = count(1)

    def on_game(game: dict[str, Any]) -> None:
        if record:
            with record.open("a", encoding="utf-8") as file:
                file.write(json.dumps(game) + "\n")
        number = next(numbers)
        if forfeit := game.get("forfeit"):
            loser = game["white" if game["result"] == "0-1" else "black"]
            forfeits.append({"game": number, "bot": loser, **forfeit})
        progress.update(task, advance=1, refresh=True)

    options: dict[str, Any] = {"seed": seed, "seconds": seconds, "nodes": nodes}
    try:
        with _outside_bots((first, second), timeout, seconds) as guests, progress:
            if guests and (jobs or 1) > 1:
                warn("a match with an outside bot runs in one process, whatever --jobs says")
            options |= {"chess960": chess960, "guests": guests, "jobs": 1 if guests else jobs}
            match = play_match(first, second, games, on_game=on_game, **options)
    except (DiceChessError, UnsupportedError) as error:
        fail(error)
    except OSError as error:
        fail(f"{error.filename or 'arena'}: {error.strerror}")

    low, high = match.interval
    tally = {"wins": match.wins, "draws": match.draws, "losses": match.losses}
    if as_json:
        summary = {"games": games, **tally, "score": match.score, "interval": [low, high]}
        write_json({"first": first, "second": second, **summary, "forfeits": forfeits})
        return
    headline = f"{first} scores {match.score:.1%} against {second}"
    counts = ", ".join(f"{name} {number}" for name, number in tally.items())
    show(_forfeit_lines(forfeits))
    show([(f"{headline} (95% interval {low:.1%} to {high:.1%})", "heading"), (counts, "plain")])


def _prepare_record(path: Path) -> None:
    """Refuse a file of anything but games, and end its last line if an editor has not."""
    from dicechess_scenarios._base import all_lines_have, check_target

    if path.is_fifo() or path.is_char_device():  # such as /dev/stdout, which has nothing to lose
        return
    check_target(path, partial(all_lines_have, keys={"white", "black", "turns"}), "recorded games")
    if path.is_file() and path.stat().st_size:
        with path.open("rb+") as file:
            file.seek(-1, os.SEEK_END)
            if file.read() != b"\n":
                file.write(b"\n")


@contextmanager
def _outside_bots(
    names: Sequence[str], timeout: float | None, seconds: float | None
) -> Iterator[dict[str, Callable[..., "SearchAlgorithm"]]]:
    """Start the bots that are commands. Their thinking time is added to the time-out."""
    guests: dict[str, Callable[..., SearchAlgorithm]] = {}
    with ExitStack() as stack:
        for name in dict.fromkeys(name for name in names if re.search(r"[\s/]", name)):
            from dicechess_scenarios._protocol import DEFAULT_TIMEOUT, OutsideBot

            allowed = (DEFAULT_TIMEOUT if timeout is None else timeout) + max(seconds or 0, 0)
            guests[name] = partial(OutsideBot, stack.enter_context(running(name, allowed)))
        yield guests


def _forfeit_lines(forfeits: Sequence[dict[str, Any]]) -> Iterator[tuple[str, "Tone"]]:
    for forfeit in forfeits[:_MAX_FORFEITS]:
        yield f"Game {forfeit['game']}: {forfeit['bot']} forfeits: {forfeit['reason']}", "bad"
        yield f"  {forfeit['position']}", "quiet"
    if len(forfeits) > _MAX_FORFEITS:
        yield f"... and {len(forfeits) - _MAX_FORFEITS} more forfeits; --json lists all", "quiet"
