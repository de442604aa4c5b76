"""Bots that look no further than their own turn."""

from random import Random

from dicechess._core.material import Greedy
from dicechess._position import Position
from dicechess.search._scoring import ScoredSequence, score_line, score_turn


class RandomSearch:
    """Plays any legal turn, each as likely as the next."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def best_turn(self, position: Position) -> ScoredSequence | None:
        turns = position.legal_turns()
        return score_turn(self._random.choice(turns)) if turns else None


class GreedySearch:
    """Plays the turn with the best score: the shortest win, or the most material.

    Ties are broken at random.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def best_turn(self, position: Position) -> ScoredSequence | None:
        line = Greedy(position._board, position._dice).choose(self._random.getrandbits(64))
        return score_line(position, line) if line else None
