"""The files that a site offers to other projects' tests."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._protocol import EXPORT_SCHEMA, PROTOCOL_SCHEMA, export_lines
from .._suites import bundled_dir
from .saved import REPORT_SCHEMA

if TYPE_CHECKING:
    from .._model import Library


def published_files(library: Library) -> dict[str, bytes]:
    """The exported requests and the schemas, by file name."""
    schemas = (bundled_dir() / "schema.json", PROTOCOL_SCHEMA, EXPORT_SCHEMA, REPORT_SCHEMA)
    requests = "".join(export_lines(library.suites)).encode()
    return {"requests.jsonl": requests} | {file.name: file.read_bytes() for file in schemas}
