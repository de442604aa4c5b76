"""Read, write and check suites of Dice Chess scenarios.

The names are in __init__.pyi. They load on first use, since pytest imports this package in every
project that installs it.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
