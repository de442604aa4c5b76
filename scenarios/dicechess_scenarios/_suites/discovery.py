"""Finding suites among other files."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from .._base import SuiteError, read_bytes
from .._jsonc import LINES_SUFFIXES, Document, Node
from .._model import EXPECTATIONS, SCENARIO_FIELDS, SUITE_FIELDS, nearest

SUFFIXES = (".json", ".jsonc", *LINES_SUFFIXES)
CHANGES_FORMAT = "dicechess-changes"

_SKIPPED_FOLDERS = ("__pycache__", "__MACOSX", "node_modules")
_GLANCE = 32 * 1024  # characters parsed to tell what a file is
_TELLTALE = re.compile(rf"""\b(?:fen|{"|".join(EXPECTATIONS)})["']?\s*:\s*[^\s{{]""")
_KNOWN = {*SCENARIO_FIELDS, *SUITE_FIELDS, "$schema"}


def bundled_dir() -> Path:
    """The folder of the suites and the schema that come with the package."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "data"
    return installed if installed.is_dir() else package.parent  # the latter in a checkout


def is_installed(path: Path) -> bool:
    """Whether a path is among an installed package's suites. A checkout's are the user's own."""
    bundled = bundled_dir()
    return bundled.name == "data" and Path(os.path.realpath(path)).is_relative_to(bundled)


def default_paths() -> list[Path]:
    """``./scenarios`` if it exists, else the bundled suites."""
    local = Path("scenarios")
    return [local if local.is_dir() else bundled_dir()]


def find_suite_files(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """The files named, and the suites in and below the folders named, each once."""
    found: dict[str, Path] = {}
    for path in paths:
        for file in suite_files_at(Path(path)):
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def suite_files_at(path: Path, on_error: Callable[[OSError], None] | None = None) -> Iterator[Path]:
    if not os.path.isdir(path):
        if os.path.exists(path):
            yield path
        return
    for folder, folders, names in os.walk(path, onerror=on_error):
        folders[:] = sorted(name for name in folders if not _is_skipped(Path(folder, name)))
        files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(looks_like_suite, files)


def _is_skipped(folder: Path) -> bool:
    name = folder.name
    return name.startswith(".") or name in _SKIPPED_FOLDERS or os.path.exists(folder / "pyvenv.cfg")


def looks_like_suite(path: str | os.PathLike[str]) -> bool:
    """Whether a file is meant as a suite, sound or damaged, judged mostly from its beginning.

    A file that is too damaged to tell counts as one: passing over it would turn its checks off.
    """
    path = Path(path)
    if path.suffix.lower() not in SUFFIXES:
        return False
    if not os.path.isfile(path):  # a pipe would block, but a dead link may have been a suite
        return os.path.islink(path) and not os.path.exists(path)
    try:
        content = read_bytes(path)
    except SuiteError:
        return True
    text = content.decode(json.detect_encoding(content), "replace")
    document = Document(text[:_GLANCE], path)
    if any(_holds_scenarios(root) for root in document.roots):
        return True
    if len(text) > _GLANCE and (document.complete or document.slips[-1].offset > _GLANCE // 4):
        return bool(_TELLTALE.search(text, _GLANCE // 4))  # sound as far as the glance went
    if document.header and _names(document.header) <= _KNOWN:
        return all(_names(entry) <= _KNOWN for entry in document.entries)
    if document.complete:
        return not document.roots and not document.is_lines
    return bool(_TELLTALE.search(text)) or all(_names(e) <= _KNOWN for e in document.entries)


def _holds_scenarios(root: Node) -> bool:
    """Whether a value is a scenario, a list of them, or an object with such a list."""
    if any(map(_is_scenario, (root, *(root.children if isinstance(root.value, list) else ())))):
        return True
    for member in root.children:
        if member.key == "scenarios" and any(map(_is_scenario, (member, *member.children))):
            return True
        items = member.children if isinstance(member.value, list) else ()
        if any(_names(item).intersection(EXPECTATIONS) for item in items):
            return True
    return False


def _is_scenario(node: Node) -> bool:
    names = _names(node)
    has_position = "fen" in names and node.member("dfen") is None
    has_only_dice = "dice" in names and names <= _KNOWN
    return has_position or has_only_dice or not names.isdisjoint(EXPECTATIONS)


def _names(node: Node) -> set[str]:
    """An object's field names, with misspellings put right."""
    return {_corrected(child.key) for child in node.children if child.key is not None}


@lru_cache(maxsize=1024)
def _corrected(key: str) -> str:
    return nearest(key, (*SCENARIO_FIELDS, "scenarios")) or key
