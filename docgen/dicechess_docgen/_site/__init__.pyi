from .builder import SiteBuilder
from .output import last_written, write_files
from .plugin import CatalogPlugin

__all__ = ["CatalogPlugin", "SiteBuilder", "last_written", "write_files"]
