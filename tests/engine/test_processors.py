"""One build runs on every x86-64 processor."""

import os
import platform
import shutil
import subprocess
import sys

import pytest

QEMU = shutil.which("qemu-x86_64-static") or shutil.which("qemu-x86_64")
PROGRAM = """
import dicechess
from dicechess import classic, search
position = dicechess.Position.from_dfen(dicechess.STARTING_DFEN + " PR")
print(
    dicechess.perft(position, 2),
    position.legal_turns()[-1],
    search.GreedySearch(seed=1).best_turn(position),
    classic.perft(classic.Board(), 3),
    len(classic.SquareSet(classic.BB_RANK_1)),
)
"""


@pytest.mark.skipif(platform.machine() != "x86_64" or not QEMU, reason="needs QEMU on x86-64")
def test_a_processor_without_popcnt_gives_the_same_answers():
    # Always the ordinary build: a sanitized one reserves more memory than QEMU can map.
    others = ("DICECHESS_PURE", "LD_PRELOAD", "PYTHONPATH")
    env = {name: value for name, value in os.environ.items() if name not in others}
    command = [sys.executable, "-c", PROGRAM]
    emulated = subprocess.check_output([QEMU, "-cpu", "qemu64", *command], env=env, text=True)
    assert emulated == subprocess.check_output(command, env=env, text=True)
    assert emulated.startswith("67456 ")
    assert emulated.endswith(" 8902 8\n")
