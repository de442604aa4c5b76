"""Turns scenario suites into the visual catalog."""

from dicechess_docgen._catalog import catalog_files
from dicechess_docgen._errors import BuildError
from dicechess_docgen._output import write_files
from dicechess_docgen._site import SiteBuilder

__all__ = ["BuildError", "SiteBuilder", "catalog_files", "write_files"]
