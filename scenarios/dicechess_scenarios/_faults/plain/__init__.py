"""A second, simple implementation of the rules: each fault in it can be switched on.

It searches a board of letters recursively, and shares no code with the engine, not even the DFEN
reader, so each checks the other. To read the true rules, take every ``fault(...)`` as False.
"""

from .answers import PlainAnswers
from .beginning import Beginning
from .board import EMPTY, STEPS, board_of, placement
from .dice import FEWER_DICE, rolls_of
from .switches import Switches, TooLargeError

__all__ = [
    "EMPTY",
    "FEWER_DICE",
    "STEPS",
    "Beginning",
    "PlainAnswers",
    "Switches",
    "TooLargeError",
    "board_of",
    "placement",
    "rolls_of",
]
