"""Where the search for a folder's own files ends."""

import os
from collections.abc import Iterator
from pathlib import Path

_SIGNS_OF_A_PROJECT = (".git", "pyproject.toml", "setup.py", "setup.cfg", "package.json")


def folders_up_to_project(folder: Path) -> Iterator[Path]:
    """This folder and those above it, as far as the project's top. The paths are absolute."""
    start = Path(os.path.abspath(folder))
    for above in (start, *start.parents):
        yield above
        if any(os.path.exists(above / sign) for sign in _SIGNS_OF_A_PROJECT):
            return
