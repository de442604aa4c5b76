"""What `dicechess check` costs for 1,000 and 10,000 scenarios: `python -m benchmarks.check`.

Each size is one file of distinct positions from play, with their first moves, their number of
turns and one result. It exits with 1 if a limit on memory or growth is passed.
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from benchmarks.process import run_measured
from benchmarks.timing import one_yardstick, race
from dicechess import Position

SIZES = 1_000, 10_000
MOST_MEGABYTES, MOST_GROWTH = 500, 12


def scenarios():
    """The benchmark positions, walked on by seeded random turns."""
    chance = random.Random(1)
    lines = Path(__file__).with_name("positions.dfen").read_text().splitlines()
    queue = list(dict.fromkeys(map(Position.from_dfen, lines)))
    seen = set(queue)
    for number, position in enumerate(queue, start=1):
        turns = position.legal_turns()
        played = [turns[chance.randrange(len(turns))] for _ in range(2 if turns else 0)]
        yield {
            "title": f"Position {number} from play",
            "tags": ["from-play"],
            "fen": position.fen(),
            "dice": list(position.dice),
            "expectedMoves": sorted(move.uci() for move in position.legal_moves()),
            "expectedTurnCount": len(turns),
            "expectedResults": {turn.uci(): turn.position.dfen() for turn in played[:1]},
            "answerSource": "engine",
        }
        for turn in played:
            after = turn.position.with_dice(chance.choices(range(1, 7), k=3))
            if after.winner is None and after not in seen:
                seen.add(after)
                queue.append(after)


def write_suite(path, count):
    """One scenario at a time: a child's peak memory is never below its parent's."""
    with path.open("w") as file:
        for index, scenario in zip(range(count), scenarios(), strict=False):
            file.write(("," if index else "[") + json.dumps(scenario, indent=2))
        file.write("]")


def measure(path, count):
    """Seconds of CPU and peak megabytes of one whole process."""
    report, seconds, megabytes = run_measured("check", path)
    if not report.replace(",", "").endswith(f"\n{count} passed\n"):
        sys.exit(f"check did not pass {count} scenarios:\n{report}")
    return seconds, megabytes


def main():
    (unit,) = race([one_yardstick])
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        for count in SIZES:
            write_suite(path := Path(folder, f"{count}.json"), count)
            seconds, megabytes = measure(path, count)
            costs.append(seconds)
            print(
                f"{count:6,} scenarios, {path.stat().st_size / 2**20:.1f} MiB: {seconds:5.1f} s of"
                f" CPU, {seconds / unit:5.1f} yardsticks, {megabytes:3.0f} MB at the peak"
            )
    growth = costs[-1] / costs[0]
    print(f"Ten times the scenarios cost {growth:.1f} times the CPU.")
    return megabytes > MOST_MEGABYTES or growth > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(int(main()))
