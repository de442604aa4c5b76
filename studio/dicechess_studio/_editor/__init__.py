"""The editor's operations over any storage. Nothing here knows HTTP or the disk."""

from .ask import ASK_QUESTIONS
from .operations import CHANGES, Editor
from .requests import Json, RefusalError
from .storage import Storage, suite_names

__all__ = ["ASK_QUESTIONS", "CHANGES", "Editor", "Json", "RefusalError", "Storage", "suite_names"]
