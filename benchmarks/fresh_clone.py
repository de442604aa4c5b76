"""`make test` in a new clone of the last commit: ``python -m benchmarks.fresh_clone``."""

import shlex
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.timing import Row, show
from benchmarks.yardstick import yardstick

ROOT = Path(__file__).parents[1]
TARGET_SECONDS = 180


def main():
    if not (ROOT / ".git").exists():
        print("  not measured: this is not a git clone")
        return
    with tempfile.TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "-q", ROOT, clone], check=True)
        start = time.perf_counter()
        status, output = subprocess.getstatusoutput(shlex.join(["make", "-C", clone, "test"]))
        seconds = time.perf_counter() - start
    if status:
        raise SystemExit(output[-4000:])
    note = f"{seconds / yardstick():,.0f} yardsticks"
    show([Row("make test, installing and compiling too", seconds, TARGET_SECONDS, note)])


if __name__ == "__main__":
    main()
