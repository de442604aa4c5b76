import json
from typing import NamedTuple

import pytest

from tests.studio.command_line import dicechess


class Imported(NamedTuple):
    status: int
    counts: dict
    report: str
    drafts: list


@pytest.fixture
def imported(tmp_path):
    def imported(content, *options, name="games.json"):
        path, out = tmp_path / name, tmp_path / "drafts.json"
        text = content if isinstance(content, str | bytes) else json.dumps(content, indent=1)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        out.unlink(missing_ok=True)
        status, counts, report = dicechess("import", path, "--json", "--out", out, *options)
        drafts = json.loads(out.read_text()) if out.exists() else []
        return Imported(status, json.loads(counts), report, drafts)

    return imported
