"""A bounded choice of a position's legal turns, of which there may be millions."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from dicechess import Position

from .._model import UnsupportedError
from .._variants import Variant

MAX_SAMPLED_TURNS = 200
# Where the turns do not all fit, a reader soon leaves any sample, and writing it is the largest
# part of building a catalog.
_ENOUGH_OF_MANY = 40


class TurnSample(NamedTuple):
    """Some legal turns, each with the DFEN after it, and how many there are in all.

    The ``total`` is None if the referee cannot count them.
    """

    results: dict[str, str]
    total: int | None


def sample_turns(game: Variant, position: Position, wanted: Iterable[str]) -> TurnSample:
    """Every turn if they fit. If not: one for each first move, the legal `wanted`, a few more."""
    answers = game.answers(position)
    try:
        total = answers.count_turns()
    except UnsupportedError:
        total = None
    if total is not None and total <= MAX_SAMPLED_TURNS:
        return TurnSample({turn: answers.apply(turn) or "" for turn in answers.turns()}, total)
    first_moves = len(game.legal_moves(position))
    spread = _spread_turns(game, position, ())
    others = islice(spread, max(_ENOUGH_OF_MANY - first_moves, 0))
    results: dict[str, str] = {}
    for turn in chain(islice(spread, first_moves), wanted, others):
        if len(results) >= max(MAX_SAMPLED_TURNS, first_moves):
            break
        if dfen := answers.apply(turn):
            results[turn] = dfen
    return TurnSample(results, total)


def _spread_turns(game: Variant, position: Position, played: tuple[str, ...]) -> Iterator[str]:
    """The turns that begin with `played`, taking one from each next move in rotation."""
    moves = game.legal_moves(position, played)
    if not moves:
        yield " ".join(played)
    branches: deque[Iterator[str]] = deque()
    for move in moves:  # most are never reached, so none is set up in advance
        branches.append(_spread_turns(game, position, (*played, move)))
        yield next(branches[-1])
    while branches:
        branch = branches.popleft()
        if turn := next(branch, None):
            yield turn
            branches.append(branch)
