"""A bounded choice of a position's legal turns, of which there may be millions."""

import pickle
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from weakref import WeakValueDictionary

from dicechess import Position

from .._checking import ListsResults
from .._model import UnsupportedError
from .._variants import Variant
from .step_table import NamedStep, StepTable

MAX_SAMPLED_TURNS = 200
# Where the turns do not all fit, a reader soon leaves any sample, and writing it is the largest
# part of building a catalog.
_ENOUGH_OF_MANY = 40


@dataclass(frozen=True)
class TurnSample:
    """Some legal turns, each with the DFEN after it, and how many there are in all.

    Attributes:
        total: None if the referee cannot count the turns.
        steps: The turns' distinct steps.
        places: For each turn, where its steps are in `steps`.
    """

    results: dict[str, str]
    total: int | None
    steps: list[NamedStep]
    places: dict[str, tuple[int, ...]]


class PackedSample:
    """A quarter of a sample's size. A build holds one for every scenario."""

    def __init__(self, sample: TurnSample) -> None:
        self._pickled = pickle.dumps(sample)

    def unpack(self) -> TurnSample:
        sample: TurnSample = pickle.loads(self._pickled)
        return sample


_IN_USE: WeakValueDictionary[tuple[object, ...], PackedSample] = WeakValueDictionary()


def sample_turns(game: Variant, position: Position, wanted: tuple[str, ...]) -> PackedSample:
    """Shared for as long as anything holds it, so that a build's queue reuses its cards' work."""
    key = (game, position.dfen(), wanted)
    if (sample := _IN_USE.get(key)) is None:
        results, total = _choose_turns(game, position, wanted)
        table = StepTable(game, position)
        places = {turn: table.places_of(turn) for turn in results}
        sample = _IN_USE[key] = PackedSample(TurnSample(results, total, table.steps, places))
    return sample


def _choose_turns(
    game: Variant, position: Position, wanted: Iterable[str]
) -> tuple[dict[str, str], int | None]:
    """Every turn if they fit. If not: one for each first move, the legal `wanted`, a few more."""
    answers = game.answers(position)
    try:
        total = answers.count_turns()
    except UnsupportedError:
        total = None
    if total is not None and total <= MAX_SAMPLED_TURNS:
        if total and isinstance(answers, ListsResults):
            return answers.results(), total
        return {turn: answers.apply(turn) or "" for turn in answers.turns()}, total
    first_moves = len(game.legal_moves(position))
    spread = _spread_turns(game, position, ())
    others = islice(spread, max(_ENOUGH_OF_MANY - first_moves, 0))
    results: dict[str, str] = {}
    for turn in chain(islice(spread, first_moves), wanted, others):
        if len(results) >= max(MAX_SAMPLED_TURNS, first_moves):
            break
        if dfen := answers.apply(turn):
            results[turn] = dfen
    return results, total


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
