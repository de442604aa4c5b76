"""How reports name a suite's file, and how to find the file from that name."""

import os
from pathlib import Path

from .._suites import bundled_dir, is_installed

BUNDLED = "dicechess-bundled"  # stands for the folder of the bundled suites, wherever that is


def bundled_name(path: Path) -> str | None:
    """The name of a bundled file that is the same in every installation."""
    real, root = Path(os.path.realpath(path)), bundled_dir()
    return (BUNDLED / real.relative_to(root)).as_posix() if real.is_relative_to(root) else None


def shown_path(path: Path) -> str:
    """A short name that does not point into site-packages. `real_path` is the inverse."""
    whole, here = path.absolute(), Path.cwd()
    if whole.is_relative_to(here) and not is_installed(path):
        return str(whole.relative_to(here))
    return bundled_name(path) or str(path)


def real_path(shown: Path) -> Path:
    """The file or folder that a shown name means. pytest may have prefixed it with ``../``."""
    if BUNDLED not in shown.parts or os.path.lexists(shown):
        return shown
    return bundled_dir().joinpath(*shown.parts[shown.parts.index(BUNDLED) + 1 :])
