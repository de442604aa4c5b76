"""Searching folders for suites."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path

from .._base import Problem
from .file_detection import EXCLUDE_HINT, looks_like_suite, text_of, why_not_read

_SKIPPED_FOLDERS = ("__pycache__", "__MACOSX", "node_modules")
_SIGNS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")


def find_suite_files(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """The files named, and the suites in and below the folders named, each once."""
    found: dict[str, Path] = {}
    for path in map(Path, paths):
        files = filter(looks_like_suite, paths_below(path)) if os.path.isdir(path) else [path]
        for file in files if os.path.exists(path) else ():
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def paths_below(
    top: Path, exclude: Sequence[str] = (), on_error: Callable[[OSError], None] | None = None
) -> Iterator[Path]:
    """The files in and below a folder, and the links to folders, which are not followed."""
    built: set[Path] = set()

    def wanted(folder: str, names: list[str]) -> list[Path]:
        paths = sorted({Path(folder, name) for name in names} - built)
        return [p for p in paths if not is_skipped(p) and not is_excluded(p, top, exclude)]

    for folder, folders, names in os.walk(top, onerror=on_error):
        built |= built_files(Path(folder))
        below = wanted(folder, folders)
        folders[:] = [path.name for path in below]
        yield from wanted(folder, names)
        yield from filter(os.path.islink, below)


def is_skipped(path: Path) -> bool:
    """Whether a search skips this file or folder without opening it."""
    if path.name.startswith(".") or path.name in _SKIPPED_FOLDERS:
        return True
    if os.path.exists(path / "sitemap.xml.gz") and os.path.exists(path.parent / "mkdocs.yml"):
        return True  # a built site, which MkDocs empties at each build
    return any(os.path.exists(path / name) for name in _SIGNS_OF_AN_ENVIRONMENT)


def built_files(folder: Path) -> set[Path]:
    """What a build wrote into this folder. A user's own suites may lie beside that."""
    lines = text_of(folder / ".dicechess-manifest").splitlines()[1:]
    return {folder / line.partition("  ")[2] for line in lines}


def is_excluded(path: Path, top: Path, globs: Sequence[str]) -> bool:
    """Whether a glob matches the end of the path within ``top``, or of a folder that it is in.

    A glob with a slash may also give the path from the current folder, or from the root.
    """
    for glob in globs:
        pattern = Path(glob).as_posix().removeprefix("**/")
        parts = path.relative_to(top).parts
        for end in range(1, len(parts) + 1):
            names = ["/".join(parts[start:end]) for start in range(end)]
            if "/" in pattern and not pattern.startswith("*"):
                whole = os.path.abspath(top.joinpath(*parts[:end]))
                names += whole, os.path.relpath(whole)
            if any(fnmatch(name, pattern) for name in names):
                return True
    return False


def why_not_followed(link: Path, named: Iterable[Path]) -> Problem | None:
    """The problem with a link to a folder of suites, unless that is among the folders named."""
    target = Path(os.path.realpath(link))
    if any(target.is_relative_to(os.path.realpath(path)) for path in named):
        return None
    if not any(looks_like_suite(path) or why_not_read(path) for path in paths_below(link)):
        return None
    cause = "not checked: a search does not follow a link to a folder"
    return Problem(path=link, cause=cause, hint=f"name it on the command line, or {EXCLUDE_HINT}")
