"""The files that other projects' tests and editors can download, and their page."""

import json
from typing import Any

from dicechess_scenarios import Library
from dicechess_scenarios._reports import download_files

from .files import Pages

_REQUESTS = "requests.jsonl"


def add_downloads(pages: Pages, library: Library, **context: Any) -> None:
    files = download_files(library)
    pages.files.update(files)
    schemas = {name: json.loads(files[name])["title"] for name in files if name != _REQUESTS}
    pages.add("downloads.md", "downloads.md.jinja", requests=_REQUESTS, schemas=schemas, **context)
