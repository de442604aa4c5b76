"""The editor's operations. Nothing here knows HTTP."""

from .folder import Folder
from .operations import CHANGES, QUESTIONS
from .requests import Json, RefusalError
from .store import Store
from .watch import WatchedFolder

__all__ = ["CHANGES", "QUESTIONS", "Folder", "Json", "RefusalError", "Store", "WatchedFolder"]
