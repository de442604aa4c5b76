"""Devices, loops and floods are refused at once, and nothing is written over a pipe."""

import json
import os
import subprocess
import threading

import pytest

from dicechess_scenarios import load_suite
from dicechess_scenarios._base import limits as _limits
from dicechess_scenarios._base.atomic import write_atomically
from tests.scenarios.samples import CASTLE, CASTLING
from tests.studio.command_line import PROCESS, dicechess

resource = pytest.importorskip("resource", reason="needs a POSIX system")


@pytest.fixture
def pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    return tmp_path / "pipe.json"


def test_a_suite_may_come_through_a_pipe(pipe):
    threading.Thread(target=pipe.write_text, args=[json.dumps(CASTLE)], daemon=True).start()
    assert load_suite(pipe).scenarios[0].id == "short"


def test_a_pipe_is_never_replaced_by_a_file(pipe):
    assert "it is not a file" in dicechess("fmt", pipe).err
    with pytest.raises(OSError, match="it is not a file"):
        write_atomically(pipe, b"[]")
    assert pipe.is_fifo()


@pytest.mark.parametrize("command", ["check", "fmt"])
def test_loops_of_links_end(tmp_path, command):
    (tmp_path / "loop.json").symlink_to("loop.json")
    (tmp_path / "again").symlink_to(tmp_path)
    for path in tmp_path, tmp_path / "loop.json":
        status, _, err = dicechess(command, path)
        assert (status, err.count("loop.json")) == (2, 1)


FLOODS = {
    "more items in one list": lambda: json.dumps(
        {"fen": CASTLING, "expectedTurns": ["e1d1 h1h8"] * 1_900_000}
    ),
    "more lists and objects": lambda: "{}\n" * 10_000_000,
    "more records": lambda: "0\n" * 10_000_000,
    "more values": lambda: json.dumps([0] * (_limits.MAX_VALUES + 2)),
}


@pytest.mark.parametrize("cause", [*FLOODS, "larger than"])
def test_a_flood_is_refused_within_a_gigabyte(tmp_path, cause):
    path = tmp_path / "flood.json"
    if cause in FLOODS:
        path.write_text(FLOODS[cause]())
    else:
        path.symlink_to("/dev/zero")
    process = subprocess.run(
        [*PROCESS, "check", path],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9)),
    )
    assert (process.returncode, cause in process.stderr) == (2, True)


def test_running_out_of_memory_is_one_line(monkeypatch):
    def exhaust(paths, **options):
        raise MemoryError

    monkeypatch.setattr("dicechess_scenarios.load_suites", exhaust)
    status, _, err = dicechess("check")
    assert (status, err.startswith("error: out of memory"), err.count("\n")) == (2, True, 1)
