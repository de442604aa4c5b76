"""The fields that the reader does not know: which claim something, and which are private."""

import json
import math
import re
from pathlib import Path
from typing import Any

from .._base import decode, read_bytes
from .._jsonc import Document
from .._model import is_private, resembles_expectation

BOARD = r"(?<![\w])(?:[1-8pnbrqk]{1,8}(?:\\?/|%2F)){7}[1-8pnbrqk]"

_UCI = r"[a-h][1-8][-x]?[a-h][1-8](?:=?[qrbn])?"
_SAN = r"(?-i:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8](?:=?[QRBN])?|O-O(?:-O)?)"
_MOVE = rf"(?:{_UCI}|{_SAN})[+#]?"
_ANSWER = re.compile(rf"\s*(?:{BOARD}|(?:{_MOVE}[\s,]*)++\Z)", re.IGNORECASE)


def holds_a_claim(value: Any) -> bool:
    """Whether there are moves, a position or an expectation in it, outside private fields."""
    if isinstance(value, dict):
        return any(
            resembles_expectation(name)
            or (not is_private(name) and (holds_a_claim(name) or holds_a_claim(item)))
            for name, item in value.items()
        )
    if isinstance(value, list):
        return any(map(holds_a_claim, value))
    return isinstance(value, str) and _ANSWER.match(value) is not None


def without_private(value: Any) -> Any:
    """JSON data without its ``_``, ``$`` and ``x-`` fields, at any depth."""
    if isinstance(value, dict):
        return {name: without_private(item) for name, item in value.items() if not is_private(name)}
    if isinstance(value, list):
        return list(map(without_private, value))
    return None if value in (math.inf, -math.inf) else value  # 1e999 cannot be written back


def public_text(path: Path) -> str:
    """A valid suite as it may be published: without its comments and private fields."""
    document = Document(decode(read_bytes(path), path), path)
    data = document.header.value if document.header else [e.value for e in document.entries]
    return json.dumps(without_private(data), ensure_ascii=False)
