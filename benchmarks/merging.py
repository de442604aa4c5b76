"""How long `dicechess merge` takes on a large suite: ``python -m benchmarks.merging``.

Each row is a whole process, timed in CPU, at two sizes: a ratio near or under ten is linear.
"""

import json
import tempfile
from pathlib import Path

from benchmarks.process import run_measured
from benchmarks.timing import Row, show
from benchmarks.yardstick import yardstick
from dicechess import Position, dfen_fields
from dicechess_scenarios import scenario_from_dict

SCENARIOS, VERDICTS, DELETIONS, LOGGED = 6000, 5000, 300, 10_000
TARGET = 28  # yardsticks for each job: 3 s where one is 108 ms


def scenarios_from_play(count):
    positions = Path(__file__).with_name("positions.dfen").read_text().splitlines()
    for number in range(count):
        dfen = (
            dfen_fields(positions[number % len(positions)])._replace(number=str(number + 1)).dfen()
        )
        moves = [move.uci() for move in Position.from_dfen(dfen).legal_moves()]
        yield {
            "id": f"play-{number}",
            "title": f"Play {number}",
            "fen": dfen,
            "expectedMoves": moves,
        }


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, indent=2))
    return path


def cpu(*arguments, exit_status=0):
    return run_measured("merge", *arguments, exit_status=exit_status)[1]


def merging(folder, scenarios, **lists):
    changes = {"format": "dicechess-changes", "version": 2, "by": "Benchmark", **lists}
    write(folder / "suites/large.json", scenarios)
    return cpu(write(folder / "changes.json", changes), folder / "suites")


def approval(scenario):
    digest = scenario_from_dict(scenario).digest
    review = {"by": "Benchmark", "on": "2026-01-05", "verdict": "approved", "digest": digest}
    return {"suite": "large.json", "id": scenario["id"], "review": review}


def rows(folder, shrink):
    scenarios = list(scenarios_from_play(SCENARIOS // shrink))
    verdicts = [approval(scenario) for scenario in scenarios[: VERDICTS // shrink]]
    deletions = [
        {"suite": "large.json", "id": scenario["id"], "base": scenario, "scenario": None}
        for scenario in scenarios[:: SCENARIOS // DELETIONS]
    ]
    for first in range(0, LOGGED // shrink, 100):
        entry = {"outcome": "reviewed", "suite": "large.json", "id": "play-0", "left": "0" * 16}
        changes = [entry | {"change": f"{number:016x}"} for number in range(first, first + 100)]
        record = {"format": "dicechess-received", "version": 1, "site": "", "changes": changes}
        write(folder / f"logged/suites/dicechess-received/{first}.json", record)
    sides = (
        write(folder / title, [scenarios[0] | {"title": title}, *scenarios[1:]])
        for title in ("base", "ours", "theirs")
    )
    return {
        "One verdict": merging(folder / "one", scenarios, verdicts=verdicts[:1]),
        f"The same with {LOGGED:,} changes logged": merging(
            folder / "logged", scenarios, verdicts=verdicts[:1]
        ),
        f"{VERDICTS:,} verdicts": merging(folder / "verdicts", scenarios, verdicts=verdicts),
        f"{DELETIONS} deletions": merging(folder / "deletions", scenarios, edits=deletions),
        "One git conflict": cpu("--git", *sides, exit_status=1),
    }


def main():
    with tempfile.TemporaryDirectory() as scratch:
        small, large = rows(Path(scratch, "small"), 10), rows(Path(scratch, "large"), 1)
    unit = yardstick()
    print(f"  Into {SCENARIOS:,} scenarios:")
    for work, taken in large.items():
        note = f"{taken:.2f} s, {taken / small[work]:.1f} times a tenth of the job"
        show([Row(work, taken / unit, TARGET, note)])


if __name__ == "__main__":
    main()
