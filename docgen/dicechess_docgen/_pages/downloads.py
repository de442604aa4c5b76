"""The files that other projects' tests and editors can take from the site, and their page."""

import json
from pathlib import Path

import dicechess_scenarios
from dicechess_scenarios import Library
from dicechess_scenarios._reports import published_files

from .files import Pages

_REQUESTS = "requests.jsonl"
_SCHEMAS = sorted(Path(dicechess_scenarios.__file__).parent.rglob("*.schema.json"))


def add_downloads(pages: Pages, library: Library) -> None:
    files = published_files(library) | {file.name: file.read_bytes() for file in _SCHEMAS}
    pages.files.update(files)
    schemas = {name: json.loads(files[name])["title"] for name in files if name != _REQUESTS}
    pages.add("downloads.md", "downloads.md.jinja", requests=_REQUESTS, schemas=schemas)
