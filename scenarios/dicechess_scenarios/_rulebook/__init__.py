"""The rulebook, ``rules.md``: finding it, reading its Markdown, and resolving its citations.

The names are in __init__.pyi. They load on first use, since the parser is slow to import.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
