"""One module for each command, with a Typer-annotated function ``command``.

Heavy imports belong inside that function, and only the module of the command that runs is
imported, which keeps the quick commands quick however many others there are.
"""

import os
from collections.abc import Callable
from importlib import import_module

_STEMS = sorted(
    file.removesuffix(".py") for file in os.listdir(__path__[0]) if file.endswith(".py")
)
# A trailing underscore lets a keyword be a command's name.
MODULES = {stem.rstrip("_"): stem for stem in _STEMS if stem[0].isalpha()}


def load(name: str) -> Callable[..., None]:
    command: Callable[..., None] = import_module(f".{MODULES[name]}", __name__).command
    return command
