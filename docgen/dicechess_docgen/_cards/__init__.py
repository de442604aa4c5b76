"""What the catalog shows of one scenario, example or failure, as data."""

from .card import Card, make_card
from .examples import worked_examples
from .failure import draw_failure
from .odds import ALL_THROWS
from .two_games import contrasts, opening_counts

__all__ = [
    "ALL_THROWS",
    "Card",
    "contrasts",
    "draw_failure",
    "make_card",
    "opening_counts",
    "worked_examples",
]
