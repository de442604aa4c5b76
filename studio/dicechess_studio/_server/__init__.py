"""The web server behind `dicechess studio`.

The names are in __init__.pyi. They load on first use, so that building a site loads no server.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
