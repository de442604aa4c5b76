from .builder import SiteBuilder
from .output import write_files
from .plugin import CatalogPlugin

__all__ = ["CatalogPlugin", "SiteBuilder", "write_files"]
