"""The editor needs no web server, disk or compiled dependency."""

import subprocess
import sys
from pathlib import Path

from dicechess_scenarios import check_scenario, load_suite

ABSENT = ["starlette", "uvicorn", "mkdocs", "chess", "dicechess_docgen", "jsonschema", "fcntl"]


def test_a_suite_authored_and_vetted_in_memory_opens_and_passes_from_a_file(tmp_path):
    command = [sys.executable, Path(__file__).with_name("in_memory.py"), *ABSENT]
    text = subprocess.check_output(command, cwd=tmp_path)
    assert not list(tmp_path.iterdir())
    (tmp_path / "pawns.json").write_bytes(text)
    scenarios = load_suite(tmp_path / "pawns.json").scenarios
    assert [(s.title, s.review_state, check_scenario(s).status) for s in scenarios] == [
        ("Two steps", "vetted", "passed"),
        ("Two steps (mirrored)", "unreviewed", "passed"),
    ]
