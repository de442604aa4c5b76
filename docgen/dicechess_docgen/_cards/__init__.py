"""The data behind the catalog's templates: cards, figures, failures and house rules."""

from .card import Card
from .diagnosis import ReportedDiagnosis, ReportedFinding, read_diagnosis
from .failure import draw_failure
from .house_rule import draw_house_rule
from .rule_figures import worked_examples
from .two_games import contrasts, opening_counts

__all__ = [
    "Card",
    "ReportedDiagnosis",
    "ReportedFinding",
    "contrasts",
    "draw_failure",
    "draw_house_rule",
    "opening_counts",
    "read_diagnosis",
    "worked_examples",
]
