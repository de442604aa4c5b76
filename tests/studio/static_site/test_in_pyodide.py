"""The engine gives the same answers under Pyodide, from the source that a site ships."""

import hashlib
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from dicechess_scenarios import SuiteFile, bundled_dir, load_suites
from dicechess_studio._static_site.sources import python_archive
from tests.studio.pyodide import pyodide_folder

HERE = Path(__file__).parent
DATA = HERE.parents[1] / "engine/data"
BUNDLED = load_suites([bundled_dir()]).suites


def sample(name, chess960):
    rows = map(json.loads, (DATA / name).read_text("utf-8").splitlines())
    return [(row, chess960) for row in list(rows)[::20] if row["turnCount"] < 1000]


SAMPLE = sample("conformance.jsonl", False) + sample("chess960.jsonl", True)


def digest(lines):
    return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()[:16]


def test_the_bundled_scenarios_and_a_conformance_sample_pass(tmp_path):
    node = shutil.which("node") or pytest.skip("this test needs Node")
    (tmp_path / "python.zip").write_bytes(python_archive())
    asked = {
        "suites": {f"{n}.json": SuiteFile.open(s.path).text for n, s in enumerate(BUNDLED)},
        "positions": [[row["dfen"], chess960] for row, chess960 in SAMPLE],
    }
    (tmp_path / "asked").write_text(json.dumps(asked))
    command = [node, HERE / "in_pyodide.mjs", pyodide_folder(tmp_path / "pyodide")]
    command += [tmp_path / "python.zip", HERE / "in_pyodide.py", tmp_path / "asked"]
    reply = json.loads(subprocess.check_output(command))

    assert reply["platform"] == "emscripten"
    assert reply["results"] == [[s.id, "passed"] for suite in BUNDLED for s in suite.scenarios]

    assert len(SAMPLE) > 60
    for (row, _), answer in zip(SAMPLE, reply["answers"], strict=True):
        results = answer["results"]
        assert answer["moves"] == row["moves"], row["dfen"]
        assert digest(results) == row["turnsDigest"], row["dfen"]
        assert digest(map("=".join, results.items())) == row["resultsDigest"], row["dfen"]
