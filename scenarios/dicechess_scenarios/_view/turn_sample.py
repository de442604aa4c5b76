"""A bounded choice of a position's legal turns, of which there may be millions."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from weakref import WeakValueDictionary

from dicechess import Position
from dicechess.algebraic import Pieces, Step, pieces_of, play_by_hand, write_move

from .._model import UnsupportedError
from .._variants import Variant
from .move_names import name_of

MAX_SAMPLED_TURNS = 200
# Where the turns do not all fit, a reader soon leaves any sample, and writing it is the largest
# part of building a catalog.
_ENOUGH_OF_MANY = 40


@dataclass(frozen=True)
class TurnSample:
    """Some legal turns, each with the DFEN after it, and how many there are in all.

    Attributes:
        total: None if the referee cannot count the turns.
        steps: The turns' distinct steps, each with its name in algebraic notation.
        places: For each turn, where its steps are in `steps`.
    """

    results: dict[str, str]
    total: int | None
    steps: list[tuple[Step, str]]
    places: dict[str, tuple[int, ...]]

    def steps_of(self, turn: str) -> list[Step]:
        return [self.steps[place][0] for place in self.places[turn]]

    def san(self, turn: str) -> str:
        return " ".join(self.steps[place][1] for place in self.places[turn])


_IN_USE: WeakValueDictionary[tuple[object, ...], TurnSample] = WeakValueDictionary()


def sample_turns(game: Variant, position: Position, wanted: tuple[str, ...]) -> TurnSample:
    """Shared for as long as anything holds it, so that a build's queue reuses its cards' work."""
    key = (game, position.dfen(), wanted)
    if (sample := _IN_USE.get(key)) is None:
        results, total = _choose_turns(game, position, wanted)
        table = _StepTable(game, position)
        places = {turn: table.places_of(turn) for turn in results}
        sample = _IN_USE[key] = TurnSample(results, total, table.named, places)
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


class _StepTable:
    """The distinct steps of a position's turns. Turns that begin alike share that work."""

    def __init__(self, game: Variant, position: Position) -> None:
        self.named: list[tuple[Step, str]] = []
        self._game, self._position = game, position
        self._places: dict[tuple[object, ...], int] = {}
        self._played: dict[str, tuple[tuple[int, ...], Pieces]] = {"": ((), pieces_of(position))}

    def places_of(self, turn: str) -> tuple[int, ...]:
        """Where each step of a turn is in `named`."""
        if turn not in self._played:
            earlier, _, move = turn.rpartition(" ")
            places, pieces = self.places_of(earlier), dict(self._played[earlier][1])
            game, position = self._game, self._position
            # Only a turn of one move is classical, where the game adds the sign of check.
            san = write_move(position, pieces, move) if earlier else name_of(game, position, move)
            step = play_by_hand(pieces, move, game.chess960)
            key = (move, san, *step.changes.items(), step.spends)
            if (place := self._places.setdefault(key, len(self.named))) == len(self.named):
                self.named.append((step, san))
            self._played[turn] = ((*places, place), pieces)
        return self._played[turn][0]
