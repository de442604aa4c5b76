"""Writers in other processes lose nothing of each other's."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicechess_scenarios import SuiteError, SuiteFile, load_suite
from dicechess_scenarios._base import locked, locking
from tests.scenarios.samples import CASTLE, write_suite

START = f"""
import sys
from pathlib import Path
from dicechess_scenarios import ConflictError, SuiteFile, scenario
from dicechess_scenarios._base import locked, write_atomically
from dicechess_studio.cli import main
path, name, data = Path(sys.argv[1]), sys.argv[2], {CASTLE!r}
print(flush=True), input()
for number in range(10):
    data["id"] = f"{{name}}-{{number}}"
"""
WRITERS = {
    "save": """
    while True:
        file = SuiteFile.open(path)
        file.append(data)
        try:
            file.save()
            break
        except ConflictError:
            pass
""",
    "editing": """
    with SuiteFile.editing(path) as file:
        file.append(data)
""",
    "fmt": """
    with SuiteFile.editing(path) as file:
        file.append(data)
    with locked(path):
        write_atomically(path, path.read_bytes() + b" ")  # something to format
    try:
        main(["fmt", str(path)])
    except SystemExit as stop:
        assert not stop.code
""",
    "builder": """
    scenario(data["fen"]).with_id(data["id"]).should_allow("e1g1").save(path)
""",
}


@pytest.mark.parametrize("ways", [("save", "save"), ("editing", "builder", "fmt")], ids="-".join)
def test_processes_that_append_at_once_keep_everything_and_leave_no_litter(tmp_path, ways):
    path = write_suite(tmp_path / "suite.json", CASTLE)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [
        subprocess.Popen([sys.executable, "-c", START + WRITERS[way], path, str(n)], **pipes)
        for n, way in enumerate(ways)
    ]
    for writer in writers:
        writer.stdout.readline()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda writer: writer.communicate(b"\n"), writers))
    assert [writer.returncode for writer in writers] == [0] * len(ways)
    assert len(load_suite(path).scenarios) == 1 + 10 * len(ways)
    assert list(tmp_path.iterdir()) == [path]


def test_a_writer_that_waits_too_long_is_told_why(tmp_path, monkeypatch):
    monkeypatch.setattr(locking, "MAX_LOCK_WAIT_SECONDS", 0.05)
    file = SuiteFile.create(tmp_path / "suite.json")
    with locked(tmp_path / "." / "suite.json"), ThreadPoolExecutor() as pool:
        with pytest.raises(SuiteError, match="another program has been writing it"):
            pool.submit(file.save).result()
        file.save()  # the holder may lock it again


def test_a_block_that_fails_saves_nothing(tmp_path):
    path = write_suite(tmp_path / "suite.json", CASTLE)
    with pytest.raises(SuiteError, match="no scenario"), SuiteFile.editing(path) as file:  # noqa: PT012
        file.delete("short")
        file.delete("short")
    assert len(load_suite(path).scenarios) == 1
