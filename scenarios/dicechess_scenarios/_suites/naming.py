"""Naming suites. Keys are stored in changes files and listing names in URLs: keep both stable."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import count
from pathlib import Path

from .._model import Suite

_MAX_STEM_LENGTH = 60
_RESERVED_STEMS = re.compile(r"schema|con|prn|aux|nul|(com|lpt)[0-9]")  # ours, then Windows's


def suite_key(path: Path, folder: str | Path) -> str:
    """The file's path within the folder. Bytes that are not UTF-8 are escaped."""
    key = Path(os.path.relpath(path, folder)).as_posix()
    return key.encode("utf-8", "backslashreplace").decode()


def by_listing_name(suites: Iterable[Suite]) -> dict[str, Suite]:
    """The suites in the order of their paths. The second one called "pawns" is "pawns/2"."""
    named = {}
    seen: Counter[str] = Counter()
    for suite in sorted(suites, key=lambda suite: suite.path):
        seen[suite.name] += 1
        named[suite.name if seen[suite.name] == 1 else f"{suite.name}/{seen[suite.name]}"] = suite
    return named


def new_file_names(title: str, taken: Collection[str] = ()) -> Iterator[str]:
    """Yield file names for a new suite, the best first. ``taken`` holds suite names to avoid."""
    first = "_".join(re.findall(r"[^\W_]+", title.lower()))[:_MAX_STEM_LENGTH] or "suite"
    for number in count(1):
        stem = first if number == 1 else f"{first}_{number}"
        if stem not in taken and not _RESERVED_STEMS.fullmatch(stem):
            yield f"{stem}.json"
