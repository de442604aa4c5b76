"""The editor's operations over any storage. Nothing here uses HTTP or the disk."""

from .operations import Editor
from .outline import Outline, outline_of
from .requests import Json, RefusalError, field
from .storage import Storage
from .summaries import Summary, summaries_of, summary_of
from .writes import WRITES

__all__ = [
    "WRITES",
    "Editor",
    "Json",
    "Outline",
    "RefusalError",
    "Storage",
    "Summary",
    "field",
    "outline_of",
    "summaries_of",
    "summary_of",
]
