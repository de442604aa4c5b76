"""What building a site costs: ``python -m benchmarks.builds``.

Times are the CPU of whole processes, each writing a new folder. Small builds count the best of
several runs. Growth is linear if it is no more than that of the input.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.played import write_suite
from benchmarks.process import run_measured
from benchmarks.timing import Row, show
from benchmarks.yardstick import best_of, yardstick
from dicechess_scenarios import bundled_dir, load_suites
from dicechess_studio._editor import Editor, outline_of
from dicechess_studio._in_browser import BuiltSuites

FEW, MANY, DRAFTS = 400, 6000, 71
FEW_STATEMENTS, MANY_STATEMENTS = 1000, 10_000
# In yardsticks: 5 s, 3 s and 0.1 s on the machine where they were set, whose yardstick was 108 ms.
STUDIO_TARGET, BUNDLED_TARGET, QUEUE_TARGET = 46, 28, 1
MAX_KILOBYTES = 20  # that a scenario adds to a site


class Build(NamedTuple):
    seconds: float
    yardsticks: float
    megabytes: float  # of memory, at its peak
    site_bytes: int

    def __str__(self):
        return f"{self.seconds:.1f} s, {self.megabytes:.0f} MB"


def build(suites, *options, runs=3):
    """A yardstick is timed beside each run, since the machine's speed drifts."""
    costs, units = [], []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as site:
            units.append(yardstick())
            costs.append(run_measured("build", suites, *options, "--out", site)[1:])
            size = sum(file.stat().st_size for file in Path(site).rglob("*") if file.is_file())
    seconds, megabytes = min(costs)
    return Build(seconds, seconds / min(units), megabytes, size)


def first_of_queue(suites):
    """Seconds for what the queue asks before it shows a scenario."""
    library = load_suites([suites])
    by_key = {suite.path.name: suite for suite in library.suites}
    texts = {key: suite.path.read_text() for key, suite in by_key.items()}
    editor = Editor(BuiltSuites(texts, outline_of(library, by_key)))

    def open_queue():
        first = editor.dispatch("queue", {})[1]["scenarios"][0]
        status, reply = editor.dispatch(
            "scenario-view", {key: first[key] for key in ("suite", "id")}
        )
        assert status == 200, reply

    return best_of(open_queue, runs=1)  # a second run would find the answers cached


def growth_rows(name, small, large, factor):
    yield Row(f"{name}, growth in time", large.seconds / small.seconds, factor, str(large))
    yield Row(f"{name}, growth in memory", large.megabytes / small.megabytes, factor, "")


def build_rows(folder):
    bundled = build(bundled_dir(), runs=5)
    yield Row("build of the bundled suites", bundled.yardsticks, BUNDLED_TARGET, str(bundled))
    small = build(write_suite(folder / "few", FEW), "--studio", runs=5)
    yield Row(f"build --studio of {FEW}", small.yardsticks, STUDIO_TARGET, str(small))
    large = build(write_suite(folder / "many", MANY), "--studio", runs=1)
    yield from growth_rows(f"The same of {MANY:,}", small, large, MANY / FEW)
    each = (large.site_bytes - small.site_bytes) / (MANY - FEW) / 1000
    yield Row("Kilobytes that each adds to the site", each, MAX_KILOBYTES, "")


def rulebook_rows(folder):
    """Statements cite the scenarios in turn."""
    suites, builds = write_suite(folder / "cited", FEW), []
    for count in FEW_STATEMENTS, MANY_STATEMENTS:
        statements = (f"[Statement {n} holds.](scenario:play-{n % FEW})" for n in range(count))
        (suites / "rules.md").write_text("\n\n".join(["# Rules", *statements]))
        builds.append(build(suites, "--studio", runs=2))
    few, many = builds
    yield Row(f"{FEW} with {FEW_STATEMENTS:,} statements", few.yardsticks, STUDIO_TARGET, str(few))
    factor = MANY_STATEMENTS / FEW_STATEMENTS
    yield from growth_rows(f"With {MANY_STATEMENTS:,}", few, many, factor)


def queue_rows(folder):
    source, drafts = Path(__file__).with_name("positions.dfen"), folder / "drafts"
    drafts.mkdir()
    run_measured("import", source, "--out", drafts / "drafts.json", "--max-drafts", str(DRAFTS))
    count = len(load_suites([drafts]).suites[0].scenarios)
    seconds = first_of_queue(drafts)
    name = f"The queue on {count} imported drafts"
    yield Row(name, seconds / yardstick(), QUEUE_TARGET, f"{1000 * seconds:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for rows in build_rows, rulebook_rows, queue_rows:
            show(rows(Path(scratch)))
