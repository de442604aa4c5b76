"""The studio as files for a static site: its pages, their data, and Python for the browser."""

from .files import studio_files
from .replies import ViewCache
from .runtime import is_runtime_available, runtime_files

__all__ = ["ViewCache", "is_runtime_available", "runtime_files", "studio_files"]
