"""The editor's operations over any storage. Nothing here uses HTTP or the disk."""

from .operations import Editor
from .requests import Json, RefusalError
from .storage import Storage
from .writes import WRITES

__all__ = ["WRITES", "Editor", "Json", "RefusalError", "Storage"]
