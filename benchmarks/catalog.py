"""What `dicechess build` costs: CPU time, peak memory and the largest page.

Run it as `python -m benchmarks.catalog [SCENARIOS]`. The scenarios are seeded positions from play,
each with a board of its own. It exits with 1 if a limit on size or growth is passed.
"""

import json
import random
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.process import run_measured
from benchmarks.yardstick import yardstick
from dicechess import Position
from dicechess_docgen import SiteBuilder
from dicechess_scenarios import load_suites
from dicechess_scenarios.rules import RULES

MOST_MEGABYTES, MOST_PAGE_KILOBYTES, MOST_GROWTH = 500, 150, 12
SUITE_SIZE = 100


def positions(count):
    """The benchmark positions, walked on by random turns until there are enough."""
    chance = random.Random(1)
    lines = Path(__file__).with_name("positions.dfen").read_text().splitlines()
    found = [Position.from_dfen(line) for line in lines]
    for position in found:
        if len(found) >= count:
            break
        turns = position.legal_turns()
        for _ in range(2 if turns else 0):
            after = turns[chance.randrange(len(turns))].position
            if after.winner is None:
                found.append(after.with_dice(chance.choices(range(1, 7), k=3)))
    return found[:count]


def write_suites(folder, count):
    chance = random.Random(2)
    scenarios = [
        {
            "id": f"from-play-{number}",
            "title": f"Position {number} from play",
            "description": "A position from a game, with every move that begins a legal turn. " * 2,
            "tags": chance.sample(list(RULES), 2),
            "fen": position.dfen(),
            "expectedMoves": [move.uci() for move in position.legal_moves()],
            "answerSource": "engine",
        }
        for number, position in enumerate(positions(count))
    ]
    folder.mkdir()
    for start in range(0, count, SUITE_SIZE):
        suite = json.dumps(scenarios[start : start + SUITE_SIZE], indent=2)
        (folder / f"suite_{start}.json").write_text(suite)
    return folder


def build(suites, site):
    """Seconds of CPU, peak megabytes, and kilobytes of the largest page."""
    _, seconds, megabytes = run_measured("build", suites, "--out", site)
    page = max(path.stat().st_size for path in site.rglob("*.html"))
    return seconds, megabytes, page / 1000


def rebuild_after_an_edit(suites):
    """Seconds of CPU that the studio spends on its pages when one title changes."""
    builder = SiteBuilder()
    builder.build(load_suites([suites]))
    suite = suites / "suite_0.json"
    suite.write_text(suite.read_text().replace("Position 1 from play", "A new title"))
    library = load_suites([suites])
    start = time.process_time()
    builder.build(library)
    return time.process_time() - start


def main(count):
    unit = yardstick()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        few = write_suites(folder / "few", count // 10)
        many = write_suites(folder / "many", count)
        rows = {
            f"{count // 10:,} scenarios, cold": (small := build(few, folder / "small")),
            f"{count:,} scenarios, cold": (large := build(many, folder / "large")),
            f"{count:,} scenarios, again": build(many, folder / "large"),
        }
        edit = rebuild_after_an_edit(write_suites(folder / "edited", 300))
    print(f"{'':26}{'CPU s':>8}{'yardsticks':>12}{'peak MB':>9}{'largest page KB':>17}")
    for name, (seconds, megabytes, page) in rows.items():
        print(f"{name:26}{seconds:8.1f}{seconds / unit:12.1f}{megabytes:9.0f}{page:17.0f}")
    print(f"{'one edit among 300':26}{edit:8.1f}{edit / unit:12.1f}")
    growth = large[0] / small[0]
    print(f"Ten times the scenarios cost {growth:.1f} times the time (at most {MOST_GROWTH}).")
    return growth > MOST_GROWTH or large[1] > MOST_MEGABYTES or large[2] > MOST_PAGE_KILOBYTES


if __name__ == "__main__":
    sys.exit(int(main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)))
