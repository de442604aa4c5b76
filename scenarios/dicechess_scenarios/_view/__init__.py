"""What readers are shown of a position or a scenario: moves, reasons, turns and results.

Cards, figures, the review queue and the ask page all draw these views. A view asks only its
`Variant` about the game, and works each part out when it is first read. It runs in a browser too.
"""

from .move_names import Wording, wording
from .position_view import SPECIAL_MOVES, Capture, PositionView, ResultingPosition, TurnVerdict
from .scenario_view import ScenarioView
from .step_table import StepTable
from .turn_sample import MAX_SAMPLED_TURNS, TurnSample

__all__ = [
    "MAX_SAMPLED_TURNS",
    "SPECIAL_MOVES",
    "Capture",
    "PositionView",
    "ResultingPosition",
    "ScenarioView",
    "StepTable",
    "TurnSample",
    "TurnVerdict",
    "Wording",
    "wording",
]
