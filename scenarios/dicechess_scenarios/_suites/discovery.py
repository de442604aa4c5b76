"""Finding suites among other files. The commands, the studio and pytest all use this."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from .._base import Problem, SuiteError, read_bytes
from .._jsonc import LINES_SUFFIXES
from .file_detection import has_position_and_expectation, is_meant_as_suite, lenient_text, text_of

SUFFIXES = (".json", ".jsonc", ".json5", *LINES_SUFFIXES)

# What a suite may be saved as by mistake, or in the hope that it is read. Backups are not here.
_NEAR_SUFFIXES = ("", ".txt", ".jsn", ".jso", ".josn", ".jason", ".hjson", ".yaml", ".yml", ".toml")
_SKIPPED_FOLDERS = ("__pycache__", "__MACOSX", "node_modules")
_SKIPPED_IF_HOLDING = ("pyvenv.cfg", ".dicechess-manifest")  # an environment, or a built site
_STANDARD_OUTPUTS = (1, 2)


def find_suite_files(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """The files named, and the suites in and below the folders named, each once."""
    found: dict[str, Path] = {}
    for path in paths:
        for file in suite_files_at(Path(path)):
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def suite_files_at(path: Path, on_error: Callable[[OSError], None] | None = None) -> Iterator[Path]:
    if os.path.isdir(path):
        yield from filter(looks_like_suite, paths_below(path, on_error))
    elif os.path.exists(path):
        yield path


def paths_below(top: Path, on_error: Callable[[OSError], None] | None = None) -> Iterator[Path]:
    """The files in and below a folder, and the links to folders, which are not followed."""
    for folder, folders, names in os.walk(top, onerror=on_error):
        folders[:] = sorted(name for name in folders if not is_skipped(Path(folder, name)))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.islink, (Path(folder, name) for name in folders))


def is_skipped(path: Path) -> bool:
    """Whether a search skips this file or folder without opening it."""
    if path.name.startswith(".") or path.name in _SKIPPED_FOLDERS:
        return True
    return any(os.path.exists(path / name) for name in _SKIPPED_IF_HOLDING)


def looks_like_suite(path: str | os.PathLike[str]) -> bool:
    """Whether a file is meant as a suite, valid or not.

    A file that is too damaged to tell counts as one: skipping it would turn its checks off.
    """
    path = Path(path)
    if path.suffix.lower() not in SUFFIXES or is_our_output(path):
        return False
    if not os.path.isfile(path):  # a pipe would block, but a dead link may have been a suite
        return os.path.islink(path) and not os.path.exists(path)
    try:
        return is_meant_as_suite(lenient_text(read_bytes(path)), path)
    except SuiteError:
        return True


def is_surely_suite(path: Path) -> bool:
    """Whether it also has a position and an expectation, which unrelated data would not."""
    is_json = path.suffix.lower() in SUFFIXES
    return is_json and has_position_and_expectation(text_of(path)) and looks_like_suite(path)


def is_our_output(path: Path) -> bool:
    """Whether this process's standard output or error is redirected to the file."""
    with suppress(OSError):
        status = path.stat()
        return (
            any(os.path.samestat(status, os.fstat(stream)) for stream in _STANDARD_OUTPUTS)
            and path.is_file()
        )
    return False


def why_not_read(path: Path) -> Problem | None:
    """A warning if a path that is not loaded as a suite seems to hold scenarios."""
    if os.path.isdir(path):
        if os.path.islink(path) and any(map(is_surely_suite, paths_below(path))):
            cause = "not read: a search does not follow a link to a folder"
            return Problem(path=path, cause=cause, hint="name it on the command line")
    elif (
        path.suffix.lower() in _NEAR_SUFFIXES
        and not is_our_output(path)
        and has_position_and_expectation(text_of(path))
    ):
        cause = "not read, although it seems to hold scenarios"
        return Problem(
            path=path, cause=cause, hint="a suite is JSON, with a name that ends in .json"
        )
    return None
