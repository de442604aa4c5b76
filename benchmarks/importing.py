"""What `dicechess import` costs for 10,000 and 100,000 games: `python -m benchmarks.importing`.

2,000 distinct games are repeated to fill each file. The JSON Lines hold the side and the position
after every turn, and the CSV has a row and a position for every turn, so all of those are compared.
"""

import json
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.process import run_measured
from benchmarks.timing import one_yardstick, race
from tests.scenarios.importing import exports

SIZES = 10_000, 100_000
DISTINCT = 2_000
LEAST_GAMES_A_SECOND, MOST_MEGABYTES = 500, 500


def as_line(seed):
    return exports.lines([exports.history(exports.play(seed))])


def as_rows(seed):
    return exports.table(exports.rows([exports.play(seed)])).replace("g-0,", f"g-{seed},")


def main():
    (unit,) = race([one_yardstick])
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for name, write in (("games.jsonl", as_line), ("games.csv", as_rows)):
            texts = [write(seed) for seed in range(DISTINCT)]
            for count in map(int, sys.argv[1:] or SIZES):
                path, out = Path(folder, name), Path(folder, f"{name}-{count}.json")
                with path.open("w", newline="") as file:
                    file.writelines(islice(cycle(texts), count))
                printed, seconds, megabytes = run_measured("import", path, "--json", "--out", out)
                counts = json.loads(printed)
                if counts["games"] != count:
                    sys.exit(f"import did not read {count} games: {counts}")
                print(
                    f"{name}: {count:,} games, {counts['turns']:,} turns,"
                    f" {path.stat().st_size / 2**20:.0f} MiB, {counts['drafts']} drafts:"
                    f" {seconds:.1f} s of CPU, {seconds / unit:.0f} yardsticks,"
                    f" {count / seconds:,.0f} games a second, {megabytes:.0f} MB at the peak"
                )
                missed |= count / seconds < LEAST_GAMES_A_SECOND or megabytes > MOST_MEGABYTES
    return missed


if __name__ == "__main__":
    sys.exit(int(main()))
