"""The mistakes that engines make, and the plain rules in which each can be switched on."""

from .choices import HARMLESS_WITH, NEEDS, SOMETIMES_CHOSEN
from .engine import plain_answers
from .examples import EXAMPLES
from .fault import DIFFERENCES, FAULTS, Fault, nearest_fault, side_to_move
from .operations import faulty_operations
from .plain import (
    EMPTY,
    FEWER_DICE,
    STEPS,
    Beginning,
    PlainAnswers,
    Switches,
    TooLargeError,
    board_of,
    placement,
    rolls_of,
)
from .questions import (
    MAX_STEPS,
    POSITIONS,
    Prediction,
    Predictor,
    Question,
    expectations,
)

__all__ = [
    "DIFFERENCES",
    "EMPTY",
    "EXAMPLES",
    "FAULTS",
    "FEWER_DICE",
    "HARMLESS_WITH",
    "MAX_STEPS",
    "NEEDS",
    "POSITIONS",
    "SOMETIMES_CHOSEN",
    "STEPS",
    "Beginning",
    "Fault",
    "PlainAnswers",
    "Prediction",
    "Predictor",
    "Question",
    "Switches",
    "TooLargeError",
    "board_of",
    "expectations",
    "faulty_operations",
    "nearest_fault",
    "placement",
    "plain_answers",
    "rolls_of",
    "side_to_move",
]
