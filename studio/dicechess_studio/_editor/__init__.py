"""The editor's operations over any storage. Nothing here knows HTTP or the disk."""

from .operations import CHANGES, Editor
from .requests import Json, RefusalError
from .storage import Storage, suite_names

__all__ = ["CHANGES", "Editor", "Json", "RefusalError", "Storage", "suite_names"]
