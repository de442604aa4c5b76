"""The mistakes that engines make, and the plain rules in which each can be switched on."""

from .engine import plain_answers
from .examples import EXAMPLES
from .fault import FAULTS, Fault, nearest_fault, side_to_move
from .operations import faulty_operations
from .plain import EMPTY, STEPS, PlainAnswers, Switches, TooLargeError, board_of, placement
from .questions import (
    MAX_STEPS,
    POSITIONS,
    Prediction,
    Predictor,
    Question,
    expectations,
)

__all__ = [
    "EMPTY",
    "EXAMPLES",
    "FAULTS",
    "MAX_STEPS",
    "POSITIONS",
    "STEPS",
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
    "side_to_move",
]
