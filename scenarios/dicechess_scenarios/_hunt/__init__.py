"""Looking for positions at which an engine and ours disagree."""

from .drafts import draft, drafts_for
from .hunt import DEFAULT_CLASSICAL_POSITIONS, DEFAULT_POSITIONS, Hunt
from .report import hunt_summary

__all__ = [
    "DEFAULT_CLASSICAL_POSITIONS",
    "DEFAULT_POSITIONS",
    "Hunt",
    "draft",
    "drafts_for",
    "hunt_summary",
]
