"""Build the catalog's source files into a site, and write it to disk."""

from .builder import SiteBuilder
from .output import write_files

__all__ = ["SiteBuilder", "write_files"]
