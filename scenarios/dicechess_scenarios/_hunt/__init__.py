"""Looking for positions at which an engine and ours disagree."""

from .comparison import Comparer
from .drafts import draft, drafts_for, require_room_for_drafts, save_drafts
from .hunt import DEFAULT_POSITIONS, Hunt
from .report import hunt_summary

__all__ = [
    "DEFAULT_POSITIONS",
    "Comparer",
    "Hunt",
    "draft",
    "drafts_for",
    "hunt_summary",
    "require_room_for_drafts",
    "save_drafts",
]
