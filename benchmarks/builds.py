"""What building a site costs, beside checking the same suites: ``python -m benchmarks.builds``.

Times are CPU. The first 400 positions are the benchmark's own, and the others are played on from
them at random. A ratio near or under that of the sizes is linear.
"""

import json
import shutil
import tempfile
import time
from pathlib import Path

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config

from benchmarks.catalog import positions
from benchmarks.process import run_measured
from benchmarks.yardstick import yardstick
from dicechess_scenarios import bundled_dir, load_suites
from dicechess_studio._editor import Editor, outline_of
from dicechess_studio._in_browser import BuiltSuites

FEW, MANY, STATEMENTS, DRAFTS = 400, 6000, 1000, 71


def scenario(number, position):
    turns = position.legal_turns()
    return {
        "id": f"play-{number}",
        "title": f"Position {number} from play",
        "fen": position.dfen(),
        "expectedMoves": [move.uci() for move in position.legal_moves()],
        "expectedTurnCount": len(turns),
        **({"expectedResults": {turns[0].uci(): turns[0].position.dfen()}} if turns else {}),
    }


def write_suite(folder, count):
    folder.mkdir()
    scenarios = [scenario(*numbered) for numbered in enumerate(positions(count))]
    (folder / "play.json").write_text(json.dumps(scenarios, indent=2))
    return folder


def cpu(*arguments):
    return run_measured(*arguments)[1]


def timed(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def studio_build(suites):
    """Seconds, peak megabytes, and the bytes that it wrote."""
    site = suites.with_name(f"{suites.name}-site")
    _, seconds, megabytes = run_measured("build", suites, "--studio", "--out", site)
    return seconds, megabytes, sum(f.stat().st_size for f in site.rglob("*") if f.is_file())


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

    return timed(open_queue)


def studio_rows(folder):
    few, many = write_suite(folder / "few", FEW), write_suite(folder / "many", MANY)
    (small, _, small_size), (large, megabytes, large_size) = studio_build(few), studio_build(many)
    each = (large_size - small_size) / (MANY - FEW) / 1000
    yield f"build --studio of {FEW}", small, f"{small / cpu('check', few):.1f} times check"
    growth = (
        f"{large / small:.1f} times that of {FEW}, {megabytes:.0f} MB, {each:.0f} KB a scenario"
    )
    yield f"build --studio of {MANY:,}", large, growth
    bundled = cpu("build", bundled_dir(), "--out", folder / "bundled-site")
    yield (
        "build of the bundled suites",
        bundled,
        f"{bundled / cpu('check', bundled_dir()):.1f} times check",
    )


def drafts_rows(folder):
    source, drafts = Path(__file__).with_name("positions.dfen"), folder / "drafts"
    drafts.mkdir()
    cpu("import", source, "--out", drafts / "drafts.json", "--max-drafts", str(DRAFTS))
    count = len(load_suites([drafts]).suites[0].scenarios)
    seconds = first_of_queue(drafts)
    ratio = f"{seconds / cpu('check', drafts):.2f} times check"
    yield f"The queue on {count} imported drafts", seconds, ratio


def rulebook_rows(folder):
    suites = write_suite(folder / "cited", STATEMENTS)
    jobs = {
        "check": lambda: cpu("check", suites),
        "build": lambda: cpu("build", suites, "--out", tempfile.mkdtemp(dir=folder)),
        "The queue": lambda: first_of_queue(suites),
    }
    without = {name: job() for name, job in jobs.items()}
    statements = (f"[Statement {n} holds.](scenario:play-{n})\n\n" for n in range(STATEMENTS))
    (suites / "rules.md").write_text(f"# Rules\n\n{''.join(statements)}")
    for name, job in jobs.items():
        seconds = job()
        ratio = f"{seconds / without[name]:.1f} times that with no rulebook"
        yield f"{name} with {STATEMENTS:,} statements", seconds, ratio


def plugin_rows(folder, added, options):
    """A rebuild after one title is edited, with one plugin kept as ``mkdocs serve`` keeps it."""
    project = Path(tempfile.mkdtemp(dir=folder))
    suites = write_suite(project / "scenarios", added)
    shutil.copytree(
        bundled_dir(),
        suites,
        dirs_exist_ok=True,
        ignore=lambda _, names: [name for name in names if name.startswith(("dicechess_", "__"))],
    )
    (project / "docs").mkdir()
    (project / "docs/index.md").write_text("# Home\n")
    plugins = ["search", {"dicechess": dict.fromkeys(options, True)}]
    settings = {"site_name": "Benchmark", "theme": "material", "plugins": plugins}
    (project / "mkdocs.yml").write_text(json.dumps(settings))

    def build():
        mkdocs_build(load_config(str(project / "mkdocs.yml")), serve_url="http://localhost/")

    first = timed(build)
    suite = suites / "play.json"
    suite.write_text(suite.read_text().replace("Position 0 from play", "A new title"))
    again = timed(build)
    count = sum(len(suite.scenarios) for suite in load_suites([suites]).suites)
    name = ", ".join((f"The plugin's rebuild of {count:,}", *options))
    yield name, again, f"{again / first:.2f} of its first build"


def rows(folder):
    yield from studio_rows(folder)
    yield from drafts_rows(folder)
    yield from rulebook_rows(folder)
    yield from plugin_rows(folder, 1, ("coverage",))
    yield from plugin_rows(folder, 1, ("studio",))
    yield from plugin_rows(folder, 5400, ())


def main():
    unit = yardstick()
    with tempfile.TemporaryDirectory() as scratch:
        for name, seconds, ratio in rows(Path(scratch)):
            print(
                f"  {name:<42}{seconds:6.2f} s{seconds / unit:7.1f} yardsticks  {ratio}", flush=True
            )


if __name__ == "__main__":
    main()
