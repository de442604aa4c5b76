"""From saving a file to its new text being served: ``python -m benchmarks.serving``.

Each row is a real ``mkdocs serve`` or ``dicechess studio`` on a loopback port. A suite and the
rulebook are edited in turn. Waits are medians by the clock, and include noticing the change.
"""

import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from benchmarks.played import write_suite
from benchmarks.yardstick import yardstick
from dicechess_scenarios import bundled_dir

MANY, PATIENCE_SECONDS = 5400, 120  # the bundled suites bring it to 6,000
EDITS = {  # the file, the page that shows it, and words in it that can be reworded
    "suite": ("play.json", "suites/play.html", "Position 0 from play"),
    "rules": ("rules.md", "rules.html", "The rules of Dice Chess"),
}


def write_project(project, added, options):
    suites = write_suite(project / "scenarios", added)
    source_code = shutil.ignore_patterns("dicechess_*", "__*")
    shutil.copytree(bundled_dir(), suites, dirs_exist_ok=True, ignore=source_code)
    (project / "docs").mkdir()
    (project / "docs/index.md").write_text("# Home\n")
    plugins = ["search", {"dicechess": dict.fromkeys(options, True)}]
    settings = {"site_name": "Benchmark", "theme": "material", "plugins": plugins}
    (project / "mkdocs.yml").write_text(json.dumps(settings))


@contextmanager
def serving(project, tool):
    """The server's process, and the address of its catalog."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    arguments, catalog = {
        "mkdocs serve": (f"mkdocs serve -q --livereload -a 127.0.0.1:{port}", "catalog/"),
        "dicechess studio": (f"dicechess_studio studio --no-browser --port {port}", ""),
    }[tool]
    with psutil.Popen(
        [sys.executable, "-m", *arguments.split()],
        cwd=project,
        env=os.environ | {"NO_MKDOCS_2_WARNING": "1", "TMPDIR": str(project)},
        stdout=subprocess.DEVNULL,
    ) as server:
        try:
            yield server, f"http://127.0.0.1:{port}/{catalog}"
        finally:
            server.kill()


def seconds_until(server, url, words):
    start = time.perf_counter()
    with httpx.Client(trust_env=False, timeout=PATIENCE_SECONDS) as client:
        while server.poll() is None and time.perf_counter() - start < PATIENCE_SECONDS:
            with suppress(httpx.TransportError):
                if words in client.get(url).text:
                    return time.perf_counter() - start
            time.sleep(0.05)
    sys.exit(f"{url} never showed {words!r}")


def measure(tool, added, options, edits):
    """Seconds to the first page, of each kind of edit, and of an edit's CPU; then megabytes."""
    with tempfile.TemporaryDirectory() as scratch:
        write_project(project := Path(scratch), added, options)
        with serving(project, tool) as (server, catalog):
            first = seconds_until(server, f"{catalog}rules.html", EDITS["rules"][2])
            cpu, before = sum(server.cpu_times()[:2]), server.memory_info().rss
            waits = {kind: [] for kind in EDITS}
            for number in range(edits):
                kind, (name, page, words) = list(EDITS.items())[number % 2]
                file, reworded = project / "scenarios" / name, f"{words} in edit {number}"
                file.write_text(file.read_text("utf-8").replace(words, reworded, 1), "utf-8")
                waits[kind].append(seconds_until(server, catalog + page, reworded))
            cpu, after = sum(server.cpu_times()[:2]) - cpu, server.memory_info().rss
    return first, *map(statistics.median, waits.values()), cpu / edits, before / 1e6, after / 1e6


def show_row(tool, added, options=(), edits=4):
    first, suite, rules, cpu, before, after = measure(tool, added, options, edits)
    name = ", ".join((tool, "6,000" if added == MANY else "bundled", *options))
    print(
        f"  {name:42}{suite:5.1f} s for a suite,{rules:5.1f} s for rules.md,"
        f"{cpu / yardstick():6.1f} yardsticks of CPU;{first:5.1f} s to start;"
        f"{before:4.0f} MB, and {after:.0f} after {edits} edits",
        flush=True,
    )


if __name__ == "__main__":
    show_row("mkdocs serve", 1)
    show_row("mkdocs serve", 1, ("studio", "coverage"), edits=20)
    show_row("mkdocs serve", MANY)
    show_row("dicechess studio", 1, edits=20)
    show_row("dicechess studio", MANY)
