"""Shared helpers: errors, limits, text and files.

The names are in __init__.pyi. They load on first use, to keep the pytest plugin's import fast.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
