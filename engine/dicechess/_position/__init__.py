"""``Position`` and the public classes that it returns, which refer back to it."""

from dicechess._position.explanation import Explanation, IllegalMoveError
from dicechess._position.position import DRAW_CLOCK, Position
from dicechess._position.turn import Turn, Turns
from dicechess._position.turn_in_progress import TurnInProgress, TurnTree

__all__ = [
    "DRAW_CLOCK",
    "Explanation",
    "IllegalMoveError",
    "Position",
    "Turn",
    "TurnInProgress",
    "TurnTree",
    "Turns",
]
