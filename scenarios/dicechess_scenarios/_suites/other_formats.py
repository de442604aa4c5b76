"""The files of ours that are not suites, and may lie among them."""

import re
from typing import NamedTuple

from .._jsonc import Document

# Only as a key: a report may quote an engine's message, such as "invalid fen: 8/8/...".
_FEN_KEY = re.compile(r'"fen"\s*:\s*"', re.IGNORECASE)
_FORMAT_FIRST = re.compile(r'\s*\{\s*"format": *"(dicechess-received)"')

_SAMPLE_LENGTH = 32 * 1024  # characters; a format's own keys come first


class OtherFormat(NamedTuple):
    """A file has this format if its first object has all of ``keys``, and says ``marker``."""

    name: str
    keys: tuple[str, ...]
    marker: str = ""  # part of the value of the first key
    hint: str | None = None
    has_fens: bool = False  # otherwise a file with a "fen" only happens to have these keys


OTHER_FORMATS = (
    OtherFormat(
        "a changes file",
        ("format",),
        "dicechess-changes",
        "apply it with dicechess merge",
        has_fens=True,
    ),
    OtherFormat("a list of known failures", ("format",), "dicechess-known-failures"),
    OtherFormat("a record of received changes", ("format",), "dicechess-received", has_fens=True),
    OtherFormat("a file of house rules", ("differences",), hint="pass it to --house-rules"),
    OtherFormat("a report", ("passed", "failed", "skipped"), hint="pass it to build --results"),
    OtherFormat("a report of coverage", ("caught", "uncaught", "faults"), has_fens=True),
    OtherFormat("a list of exported requests", ("op", "dfen", "expect")),
    OtherFormat("a schema", ("$schema",), "json-schema.org"),
)


def other_format(text: str) -> OtherFormat | None:
    """A file with a scenario is a suite, whatever keys it has beside it."""
    members = _members(text[:_SAMPLE_LENGTH])
    for row in OTHER_FORMATS:
        if members.keys() >= set(row.keys) and row.marker in str(members[row.keys[0]]):
            return row if row.has_fens or not _FEN_KEY.search(text) else None
    return None


def _members(sample: str) -> dict[str | None, object]:
    """Those of the first object, or none if the file has a scenario."""
    # A log may have thousands of records, and the studio looks at each after every save.
    if (first := _FORMAT_FIRST.match(sample)) and '"fen"' not in sample:
        return {"format": first[1]}
    document = Document(sample)
    if not document.roots or any(entry.member("fen") for entry in document.entries):
        return {}
    return {child.key: child.value for child in document.roots[0].children}
