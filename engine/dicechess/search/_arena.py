"""A match between two bots."""

import os
import signal
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from dicechess._errors import DiceChessError, quoted
from dicechess._position import Position
from dicechess.search._algorithm import SearchAlgorithm
from dicechess.search._game import Game
from dicechess.search._registry import build, factory_of

Factory = Callable[..., SearchAlgorithm]

_WHITE_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
_Z = 1.96  # of a 95% interval


class MatchResult(NamedTuple):
    """A match from the first bot's side."""

    points: tuple[float, ...]
    """1, 0.5 or 0 for each game. Games 0 and 1 share their dice, as do 2 and 3, and so on."""

    @property
    def wins(self) -> int:
        return self.points.count(1.0)

    @property
    def draws(self) -> int:
        return self.points.count(0.5)

    @property
    def losses(self) -> int:
        return self.points.count(0.0)

    @property
    def score(self) -> float:
        return sum(self.points) / len(self.points)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the score.

        Games that share dice are not independent, so it is sized by the spread between pairs:
        the match counts for as many independent games as would give the same variance.
        """
        games, score = len(self.points), self.score
        pairs = [self.points[index : index + 2] for index in range(0, games, 2)]
        variance = sum((sum(pair) - score * len(pair)) ** 2 for pair in pairs) / games**2
        effective_games = min(score * (1 - score) / variance, 2 * games) if variance else len(pairs)
        correction = _Z**2 / effective_games
        centre = (score + correction / 2) / (1 + correction)
        margin = (
            _Z
            * sqrt(score * (1 - score) / effective_games + correction / (4 * effective_games))
            / (1 + correction)
        )
        return max(0.0, centre - margin), min(1.0, centre + margin)


class _Entrant(NamedTuple):
    factory: Factory
    is_guest: bool


def play_match(
    first: str,
    second: str,
    games: int,
    *,
    seed: int = 0,
    seconds: float | None = None,
    nodes: int | None = None,
    jobs: int | None = None,
    on_game: Callable[[dict[str, Any]], None] | None = None,
    chess960: bool = False,
    guests: Mapping[str, Factory] | None = None,
) -> MatchResult:
    """Play two bots by name. Each sequence of dice is played twice, with the colours swapped.

    ``jobs`` processes share the games, by default one for each core. ``on_game`` is given each
    game's record, in order. With ``chess960``, each pair of games has a start of its own.

    ``guests`` names more bots, for this match only. A guest forfeits a game by an illegal turn,
    or by raising ``DiceChessError``.
    """
    for name, count in ("games", games), ("jobs", 1 if jobs is None else jobs):
        if count < 1:
            raise DiceChessError(f"{name} must be 1 or more, not {quoted(count)}")
    guests = guests or {}
    entrants = [_Entrant(guests.get(n) or factory_of(n), n in guests) for n in (first, second)]
    for factory, _ in entrants:
        build(factory, seconds=seconds, nodes=nodes)  # a bad budget fails here, not in a worker
    play = partial(_play, entrants, seed, seconds, nodes, chess960)
    points = []
    for number, record in enumerate(_in_parallel(play, games, min(jobs or _cores(), games))):
        white = _WHITE_POINTS[record["result"]]
        points.append(1 - white if number % 2 else white)
        if on_game:
            names = (second, first) if number % 2 else (first, second)
            on_game({"white": names[0], "black": names[1], **record})
    return MatchResult(tuple(points))


def _play(
    entrants: list[_Entrant],
    seed: int,
    seconds: float | None,
    nodes: int | None,
    chess960: bool,
    number: int,
) -> dict[str, Any]:
    seeds = Random(f"{seed} {number // 2}")
    dice, *bot_seeds = (seeds.getrandbits(64) for _ in range(3))
    game = Game(dice, Position.chess960_start(seeds.randrange(960)) if chess960 else None)
    bots = [
        build(entrant.factory, seed=bot_seed, seconds=seconds, nodes=nodes)
        for entrant, bot_seed in zip(entrants, bot_seeds, strict=True)
    ]
    try:
        game.play_out(*(reversed(bots) if number % 2 else bots))
    except DiceChessError as error:
        first_is_to_move = game.position.side_to_move != bool(number % 2)
        if not entrants[0 if first_is_to_move else 1].is_guest:
            raise
        game.forfeit(str(error))
    return game.record()


def _in_parallel(
    play: Callable[[int], dict[str, Any]], games: int, jobs: int
) -> Iterator[dict[str, Any]]:
    if jobs == 1:
        yield from map(play, range(games))
        return
    from multiprocessing import Pool

    # Workers ignore Ctrl-C. It reaches this process, which ends them on leaving the block.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for start in range(0, games, 10_000):  # the pool queues all that it is given
            yield from pool.imap(play, range(start, min(games, start + 10_000)))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
