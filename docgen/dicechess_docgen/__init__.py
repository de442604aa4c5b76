"""Turns scenario suites into the visual catalog."""

from ._errors import BuildError
from ._pages import catalog_files
from ._site import SiteBuilder, write_files

__all__ = ["BuildError", "SiteBuilder", "catalog_files", "write_files"]
