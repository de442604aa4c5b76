"""Why a move or turn is legal or not, in a player's words.

The move generator alone decides what is legal. This package only describes its decision.
"""

from dicechess._explain.allowing_rule import allowing_rule
from dicechess._explain.attempt import Attempt, Reason
from dicechess._explain.turns import judge

__all__ = ["Attempt", "Reason", "allowing_rule", "judge"]
