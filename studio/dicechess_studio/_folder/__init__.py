"""The editor's storage on disk: a folder of suites, watched and locked."""

from .folder import Folder
from .kept_work import KeptWork
from .watch import WatchedFolder

__all__ = ["Folder", "KeptWork", "WatchedFolder"]
