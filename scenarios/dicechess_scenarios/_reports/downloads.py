"""The files that a site offers to other projects' tests."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from .._protocol import export_lines
from .._suites import bundled_dir

if TYPE_CHECKING:
    from .._model import Library

_PACKAGE = Path(__file__).parents[1]


def download_files(library: Library) -> dict[str, bytes]:
    """The exported requests and the schemas, by file name."""
    schemas = (bundled_dir() / "schema.json", *sorted(_PACKAGE.rglob("*.schema.json")))
    requests = "".join(export_lines(library.suites)).encode()
    return {"requests.jsonl": requests} | {file.name: file.read_bytes() for file in schemas}
