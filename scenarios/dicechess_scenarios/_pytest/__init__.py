"""What the pytest plugin collects and reports.

The names are in __init__.pyi. They load on first use, since pytest imports this plugin in
every project.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
