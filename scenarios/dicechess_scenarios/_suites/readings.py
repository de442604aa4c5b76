"""The files that were read last, so that an edit of one scenario reads only that one again."""

import os
import threading
from collections import OrderedDict
from pathlib import Path
from typing import NamedTuple

from .._base import MAX_FILE_BYTES, decode, read_bytes
from .._jsonc import Document
from .._model import Suite
from .other_files import other_files_named
from .reader import Remembered, read_suite

_MOST_FILES = 32
_MOST_BYTES = MAX_FILE_BYTES // 2


class Reading(NamedTuple):
    content: bytes
    document: Document
    suite: Suite
    scenarios: Remembered


_LATEST: OrderedDict[Path, Reading] = OrderedDict()
_LOCK = threading.Lock()


def load_suite(path: str | os.PathLike[str]) -> Suite:
    """Read one file, or raise a SuiteError that lists everything wrong with it."""
    return reading_of(read_bytes(Path(path)), Path(path)).suite


def reading_of(content: bytes, path: Path, earlier: Reading | None = None) -> Reading:
    """Only equal text is taken for read, so what is remembered can never be out of date."""
    earlier = earlier or _LATEST.get(path)
    if earlier and earlier.content == content:
        return earlier
    scenarios: Remembered = dict(earlier.scenarios) if earlier else {}
    with other_files_named(content, path):
        document = Document(decode(content, path), path)
        reading = Reading(content, document, read_suite(document, path, scenarios), scenarios)
    with _LOCK:
        _LATEST[path] = reading
        _LATEST.move_to_end(path)
        while (
            len(_LATEST) > _MOST_FILES
            or sum(len(r.content) for r in _LATEST.values()) > _MOST_BYTES
        ):
            _LATEST.popitem(last=False)
    return reading
