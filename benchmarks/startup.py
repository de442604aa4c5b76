"""How soon the engine and the command answer: ``python -m benchmarks.startup``."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks.timing import Row, one_yardstick, race, show
from dicechess import STARTING_DFEN

RUNS = 10
IMPORT = "import time; t = time.perf_counter(); import dicechess; print(time.perf_counter() - t)"
MOVES = [Path(sys.executable).with_name("dicechess"), "moves", f"{STARTING_DFEN} PNB"]


def import_seconds():
    return float(subprocess.check_output([sys.executable, "-c", IMPORT]))


def process_seconds():
    start = time.perf_counter()
    subprocess.check_output(MOVES)
    return time.perf_counter() - start


def rows():
    (unit,) = race([one_yardstick])
    for work, measure, limit in (
        ("import dicechess", import_seconds, 0.06),
        ("dicechess moves, as a process", process_seconds, 0.25),
    ):
        seconds = min(measure() for _ in range(RUNS))
        note = f"{1000 * seconds:.0f} ms of {1000 * limit:.0f} ms by the clock"
        yield Row(work, seconds / unit, limit / unit, note)


if __name__ == "__main__":
    show(rows())
