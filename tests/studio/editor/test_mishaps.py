"""A save that goes wrong half-way leaves the file as it was. Each runs in a process of its own."""

import errno
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from dicechess_scenarios import load_suites
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import EditorApi

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and permissions")

SAVE = """
import os, pathlib, resource, signal, sys
from tests.studio.editor_api import EditorApi

api = EditorApi(pathlib.Path(sys.argv[1]))
stored = api.save(api.open("a"))  # changes nothing, and loads all that a save needs
{mishap}
print(api.save(stored, 422, title="Changed")["error"])
"""
NOBODY = 65534


@pytest.fixture
def file():
    """Not in tmp_path, which another user may not enter."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield write_suite(Path(folder, "suite.json"), lone_pawn("a"))


def save_with(mishap, file):
    before = file.read_bytes()
    command = [sys.executable, "-B", "-c", SAVE.format(mishap=mishap), str(file.parent)]
    root = Path(__file__).parents[3]
    outcome = subprocess.run(command, capture_output=True, text=True, cwd=root, timeout=120)
    assert file.read_bytes() == before
    return outcome


def test_a_kill_during_a_save_leaves_the_old_suite_and_no_other(file):
    kill = "os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)"
    assert save_with(kill, file).returncode == -signal.SIGKILL
    library = load_suites([file.parent])
    assert ([suite.path for suite in library.suites], library.problems) == ([file], ())


def test_a_write_that_runs_out_of_room_half_way_is_reported(file):
    outcome = save_with("resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))", file)
    assert "suite.json: cannot be written" in outcome.stdout, outcome.stderr
    assert list(file.parent.iterdir()) == [file]


def test_a_full_disk_is_reported_and_the_same_save_works_afterwards(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    api, before = EditorApi(file.parent), file.read_bytes()
    stored = api.open("a")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left" in api.save(stored, 422, title="Changed")["error"]
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])
    assert api.save(stored, title="Changed")["draft"]["title"] == "Changed"


def test_a_read_only_folder_is_reported(file):
    file.chmod(0o666)
    file.parent.chmod(0o555)
    outcome = save_with(f"os.geteuid() or os.setuid({NOBODY})  # root may write anywhere", file)
    assert "cannot be written: Permission denied" in outcome.stdout, outcome.stderr
