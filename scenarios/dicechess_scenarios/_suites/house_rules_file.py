"""Which ``house-rules.json`` governs a folder."""

import os
from pathlib import Path

from .._base import folders_up_to_project
from .bundled import bundled_dir

HOUSE_RULES_NAME = "house-rules.json"


def find_house_rules(folder: Path) -> Path | None:
    """The nearest ``house-rules.json``, from this folder up to the project's top.

    The bundled suites lie inside other people's projects, so the search never leaves them.
    """
    for above in folders_up_to_project(folder):
        if os.path.lexists(path := above / HOUSE_RULES_NAME):
            return path if folder.is_absolute() else Path(os.path.relpath(path))
        if Path(os.path.realpath(above)) == bundled_dir():
            break
    return None
