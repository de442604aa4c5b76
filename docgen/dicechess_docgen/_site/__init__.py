"""Build the catalog's source files into a site, and write it to disk.

The names are in __init__.pyi. They load on first use, so that writing pages needs no MkDocs.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
