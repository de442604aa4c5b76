"""Looking for positions at which an engine and ours disagree."""

from .drafts import draft_id, drafts_for
from .hunt import DEFAULT_CLASSICAL_POSITIONS, DEFAULT_POSITIONS, Hunt
from .report import hunt_summary

__all__ = [
    "DEFAULT_CLASSICAL_POSITIONS",
    "DEFAULT_POSITIONS",
    "Hunt",
    "draft_id",
    "drafts_for",
    "hunt_summary",
]
