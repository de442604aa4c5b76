"""An outside engine as a bot, through the ``best`` op."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from dicechess import DiceChessError, Position

from .._model import EngineError
from .client import EngineClient

if TYPE_CHECKING:
    from dicechess.search import ScoredSequence


class OutsideBot:
    """Raises `DiceChessError` for an illegal turn or a failed request, which forfeits the game."""

    def __init__(
        self,
        engine: EngineClient,
        seed: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
    ) -> None:
        self._engine = engine
        self._random = Random(seed)
        budget = {"seconds": seconds, "nodes": nodes}
        self._budget = {name: value for name, value in budget.items() if value is not None}

    def best_turn(self, position: Position) -> ScoredSequence | None:
        from dicechess.search import ScoredSequence  # only a match loads the bots

        answers = self._engine.about(position.dfen(), "dice960" if position.chess960 else "dice")
        try:
            turn = answers.best(seed=self._random.getrandbits(31), **self._budget)
        except EngineError as error:
            raise DiceChessError(error.cause) from None
        position.play(turn)
        return ScoredSequence(position.begin_turn(turn).finish(), 0) if turn else None
