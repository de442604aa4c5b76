"""How long the author of a slow engine waits for a hunt: ``python -m benchmarks.slow_hunt``.

Each row is the start of a default hunt of a right engine, as a whole process. It is timed by the
clock, against work that the same engine does without us.
"""

import shlex
import subprocess
import tempfile
import time

from benchmarks.classic_hunt import command_for
from benchmarks.process import run_measured
from benchmarks.timing import Row, show
from dicechess.classic import Board

UCI_POSITIONS, SCRIPT_POSITIONS = 100, 30


def hunting(option, command, positions):
    with tempfile.TemporaryDirectory() as folder:
        arguments = option, command, f"--positions={positions}", f"--out={folder}/found.json"
        began = time.perf_counter()
        run_measured("hunt", *arguments)
        return time.perf_counter() - began


def counting(command, depth, times=1):
    words, began = [*shlex.split(command), str(depth), Board().fen()], time.perf_counter()
    for _ in range(times):
        subprocess.run(words, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def rows():
    engine = command_for("slow")
    taken, alone = hunting("--uci", engine, UCI_POSITIONS), counting(engine, 3)
    note = f"{taken:.1f} s, against its perft 3 from the start"
    yield Row(f"{UCI_POSITIONS} positions at 5,000 nodes a second", taken / alone, 4, note)
    script = command_for("slow-start")
    taken = hunting("--perft-script", script, SCRIPT_POSITIONS)
    alone = counting(script, 1, SCRIPT_POSITIONS)
    note = f"{taken:.1f} s, against starting it as often"
    yield Row(f"{SCRIPT_POSITIONS} positions of a slow-starting script", taken / alone, 1.5, note)


if __name__ == "__main__":
    show(rows())
