"""What the catalog shows of one scenario, example or failure, as data."""

from .card import Card, make_card
from .diagnosis import Diagnosis, Finding, read_diagnosis
from .examples import worked_examples
from .failure import draw_failure
from .house_rule import draw_house_rule
from .odds import ALL_THROWS
from .two_games import contrasts, opening_counts

__all__ = [
    "ALL_THROWS",
    "Card",
    "Diagnosis",
    "Finding",
    "contrasts",
    "draw_failure",
    "draw_house_rule",
    "make_card",
    "opening_counts",
    "read_diagnosis",
    "worked_examples",
]
