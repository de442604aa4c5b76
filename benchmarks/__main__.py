"""Every speed target: ``make bench``."""

import os
import subprocess
import sys

from benchmarks.yardstick import yardstick
from dicechess import COMPILED

SECTIONS = [
    ("Dice Chess, compiled", "dice", True),
    ("Dice Chess, uncompiled", "dice", False),
    ("Classical searches, compiled", "classic_search", True),
    ("Classical searches, uncompiled", "classic_search", False),
    ("Classical calls, compiled: our nanoseconds, and how many times as fast", "classic", True),
    ("Starting up, compiled", "startup", True),
    ("The published studio, as a share of the first visit by the clock", "browser", True),
    ("The studio under house rules, compiled", "house_game", True),
    ("Merging, compiled", "merging", True),
    ("Hunting a slow engine, as a multiple of its own work by the clock", "slow_hunt", True),
    ("Building sites, compiled", "builds", True),
    ("From saving a file to its being served, by the clock", "serving", True),
    ("A fresh clone, in seconds by the clock", "fresh_clone", True),
]

print(f"Times are in yardsticks; one is now {1000 * yardstick():.0f} ms.")
print("The Scala engine's figures are for its August 2026 version, and not from this run.")
for title, module, compiled in SECTIONS:
    print(f"\n{title}", flush=True)
    if compiled and not COMPILED:
        print("  not measured: the engine is not compiled")
        continue
    switch = {"DICECHESS_PURE": "0" if compiled else "1"}
    subprocess.run(
        [sys.executable, "-m", f"benchmarks.{module}"], env=os.environ | switch, check=True
    )
