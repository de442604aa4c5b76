from .app import create_app
from .listening import HOST, listen, serve
from .live import LiveCatalog
from .pages import POLICY, static_files

__all__ = ["HOST", "POLICY", "LiveCatalog", "create_app", "listen", "serve", "static_files"]
