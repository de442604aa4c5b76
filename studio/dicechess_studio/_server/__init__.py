"""The web server behind `dicechess studio`."""

from .app import create_app
from .listening import HOST, listen, serve
from .live import LiveCatalog

__all__ = ["HOST", "LiveCatalog", "create_app", "listen", "serve"]
