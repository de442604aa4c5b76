"""From source files to a finished site, and onto the disk."""

from .builder import GradualBuilder, SiteBuilder
from .output import write_files

__all__ = ["GradualBuilder", "SiteBuilder", "write_files"]
