"""Runs the unit tests of the pages' model, which are JavaScript, with Node's own test runner."""

import shutil
import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.skipif(not shutil.which("node"), reason="the JavaScript unit tests need Node")
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_javascript(file):
    run = subprocess.run(["node", "--test", file], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
