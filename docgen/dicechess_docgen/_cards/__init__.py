"""The data behind the catalog's templates: cards, figures, failures and house rules."""

from .card import Card
from .diagnosis import ReportedDiagnosis, ReportedFinding, read_diagnosis
from .failure import draw_failure
from .house_rule import draw_house_rule

__all__ = [
    "Card",
    "ReportedDiagnosis",
    "ReportedFinding",
    "draw_failure",
    "draw_house_rule",
    "read_diagnosis",
]
