"""The suites and the schema that come with the package."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from .._base import read_bytes

if TYPE_CHECKING:
    from .._model import Scenario

# These scenarios test that an invalid castling right or en passant target is dropped. They are
# listed because, in a checkout, users add their own scenarios to the same folder.
VOID_ON_PURPOSE = frozenset(
    {
        "classic-castling-no-rook-at-home",
        "classic-en-passant-no-pawn-to-take",
        "castling-right-without-rook-white",
        "castling-right-without-rook-black",
        "castling-right-without-king-white",
        "castling-right-without-king-black",
        "castling-long-right-without-king-white",
        "castling-long-right-without-king-black",
        "castling-queen-on-kings-square-white",
        "castling-queen-on-kings-square-black",
        "en-passant-target-without-pawn-white",
        "en-passant-target-without-pawn-black",
    }
)
_SCHEMA_TITLE = b'"Dice Chess scenario suite"'


@cache
def bundled_dir() -> Path:
    """The folder of the suites and the schema that come with the package."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "data"
    return installed if installed.is_dir() else package.parent  # the latter in a checkout


def is_installed(path: Path) -> bool:
    """Whether a path is among an installed package's suites. A checkout's are the user's own."""
    folder = bundled_dir()
    return folder.name == "data" and Path(os.path.realpath(path)).is_relative_to(folder)


def is_void_on_purpose(scenario: Scenario) -> bool:
    """Whether this bundled scenario, or a copy, has an invalid right or target on purpose."""
    return scenario.id in VOID_ON_PURPOSE


def scenario_warnings(scenario: Scenario) -> list[str]:
    """The warnings that a run prints: none of what is on purpose, or is reported as an error."""
    if not scenario.warnings or is_void_on_purpose(scenario):
        return []
    errors = [field.message for field in scenario.unchecked]
    return [warning for warning in scenario.warnings if warning not in errors]


def default_paths() -> list[Path]:
    """``./scenarios`` if it exists, else the bundled suites."""
    local = Path("scenarios")
    return [local if local.is_dir() else bundled_dir()]


def schema_address(suite: Path) -> str | None:
    """The ``$schema`` URL for a new suite: the nearest copy in or above its folder.

    A path to the package's copy would name the user's home, and lead nowhere on another machine.
    """
    folder = Path(os.path.realpath(suite)).parent
    for steps, above in enumerate((folder, *folder.parents)):
        if _is_our_schema(above / "schema.json"):
            return "../" * steps + "schema.json"
    return None


def _is_our_schema(path: Path) -> bool:
    return os.path.isfile(path) and os.access(path, os.R_OK) and _SCHEMA_TITLE in read_bytes(path)
