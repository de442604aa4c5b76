"""How reports name a suite's file, and how to find the file from that name."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from .._base import Problem
from .._model import is_private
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
    return bundled_name(path) or without_home(str(path))


def as_published(problem: Problem) -> Problem:
    """The problem for a site, which does not say where on the builder's disk its suites were."""
    path = problem.path and Path(shown_path(problem.path))
    if path and (path.is_absolute() or path.parts[:1] in (("~",), ("..",))):
        path = Path(path.name)
    if any(map(is_private, (problem.field or "").split("."))):  # the message may quote its value
        return replace(
            problem, path=path, field=None, cause="a private field has an error", hint=None
        )
    return replace(problem, path=path, cause=without_home(problem.cause))


def without_home(text: str) -> str:
    """The text with ``~`` for the user's home folder, whose name is private."""
    home = os.path.expanduser("~").rstrip(os.sep)
    if not home or home not in text:
        return text
    return re.sub(rf"(?<![\w.-]){re.escape(home)}(?![\w.-])", "~", text)


def data_without_home(data: Any) -> Any:
    """JSON data, with `without_home` applied to all of its text."""
    if isinstance(data, dict):
        return {key: data_without_home(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(data_without_home, data))
    return without_home(data) if isinstance(data, str) else data


def real_path(shown: Path) -> Path:
    """The file or folder that a shown name means. pytest may have prefixed it with ``../``."""
    if os.path.lexists(shown):
        return shown
    if BUNDLED not in shown.parts:
        return Path(os.path.expanduser(shown))
    return bundled_dir().joinpath(*shown.parts[shown.parts.index(BUNDLED) + 1 :])
