"""Looking for positions at which an engine and ours disagree."""

from .comparison import Comparer
from .drafts import draft, require_room_for_drafts, save_drafts
from .grouping import Finding
from .hunt import DEFAULT_POSITIONS, Conclusion, Hunt, patience_for
from .report import hunt_summary

__all__ = [
    "DEFAULT_POSITIONS",
    "Comparer",
    "Conclusion",
    "Finding",
    "Hunt",
    "draft",
    "hunt_summary",
    "patience_for",
    "require_room_for_drafts",
    "save_drafts",
]
