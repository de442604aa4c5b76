"""A cache of recently read suites, so that after an edit only the changed scenario is read."""

import os
import threading
from collections import OrderedDict
from pathlib import Path
from typing import NamedTuple

from .._base import MAX_FILE_BYTES, decode, read_bytes
from .._jsonc import Document
from .._model import Suite
from .reader import ScenarioCache, read_suite

_MAX_FILES = 1024  # a folder with more would be read whole at every reload
_MAX_BYTES = MAX_FILE_BYTES // 2


class ParsedSuite(NamedTuple):
    content: bytes
    document: Document
    suite: Suite
    scenarios: ScenarioCache


_LATEST: OrderedDict[Path, ParsedSuite] = OrderedDict()
_LOCK = threading.Lock()


def load_suite(path: str | os.PathLike[str]) -> Suite:
    """Read one file, or raise a SuiteError that lists everything wrong with it."""
    return parse_suite(read_bytes(Path(path)), Path(path)).suite


def parse_suite(content: bytes, path: Path, earlier: ParsedSuite | None = None) -> ParsedSuite:
    """Parse and validate. The cache is keyed on the text, so it is never stale."""
    earlier = earlier or _LATEST.get(path)
    if earlier and earlier.content == content:
        return earlier
    scenarios: ScenarioCache = dict(earlier.scenarios) if earlier else {}
    document = Document(decode(content, path), path)
    parsed = ParsedSuite(content, document, read_suite(document, path, scenarios), scenarios)
    with _LOCK:
        _LATEST[path] = parsed
        _LATEST.move_to_end(path)
        while (
            len(_LATEST) > _MAX_FILES or sum(len(r.content) for r in _LATEST.values()) > _MAX_BYTES
        ):
            _LATEST.popitem(last=False)
    return parsed
