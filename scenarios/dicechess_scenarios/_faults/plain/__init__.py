"""The rules a second time: a board of letters, a recursive search, and faults to switch on.

It shares no code with the engine, not even the DFEN reader, so each checks the other. To read the
true rules, take every ``fault(...)`` as False.
"""

from .answers import PlainAnswers
from .board import EMPTY, STEPS, board_of, placement
from .switches import Switches, TooLargeError

__all__ = ["EMPTY", "STEPS", "PlainAnswers", "Switches", "TooLargeError", "board_of", "placement"]
