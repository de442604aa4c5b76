"""Many turns of one position, named and played with the work that they have in common done once."""

from dicechess import Position
from dicechess.algebraic import Pieces, pieces_of, play_by_hand, write_move

from .._variants import Variant
from .move_names import name_of

NamedStep = tuple[str, str, Pieces, tuple[int, ...]]  # its algebraic name, and a `Step`'s fields
# By the next move: its step's place, the pieces after it, and the tree from there.
_Tree = dict[str, tuple[int, Pieces, "_Tree"]]


class StepTable:
    """The distinct `steps` of the turns that it was asked about, which need not be legal."""

    def __init__(self, game: Variant, position: Position) -> None:
        self.steps: list[NamedStep] = []
        self._game, self._position = game, position
        self._places: dict[tuple[object, ...], int] = {}
        self._pieces = pieces_of(position)
        self._first_moves: _Tree = {}

    def places_of(self, turn: str) -> tuple[int, ...]:
        """Where each step of a turn is in `steps`."""
        places: list[int] = []
        pieces, tree = self._pieces, self._first_moves
        for move in turn.split():
            if move not in tree:
                after = pieces.copy()
                tree[move] = self._play(after, move, not places), after, {}
            place, pieces, tree = tree[move]
            places.append(place)
        return tuple(places)

    def san(self, turn: str) -> str:
        return " ".join([self.steps[place][0] for place in self.places_of(turn)])

    def _play(self, pieces: Pieces, move: str, is_first: bool) -> int:
        game, position = self._game, self._position
        # Only a turn of one move is classical, where the game adds the sign of check.
        san = name_of(game, position, move) if is_first else write_move(position, pieces, move)
        _, changes, spends = play_by_hand(pieces, move, game.chess960)
        place = self._places.setdefault((san, move, spends, *changes.items()), len(self.steps))
        if place == len(self.steps):
            self.steps.append((san, move, changes, spends))
        return place
