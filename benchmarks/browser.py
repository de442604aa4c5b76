"""How soon the published studio answers, in Chromium: ``python -m benchmarks.browser``.

A later visit is set against the first, and a site ten times as large against the bundled suites.
"""

import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from functools import partial
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.builds import MANY, write_suite
from benchmarks.timing import Row, show
from dicechess_scenarios import bundled_dir
from dicechess_studio._static_site import is_runtime_available
from tests.browser.conftest import BROWSERS, FLAGS
from tests.browser.static_site import STARTING_MS, published

ROUNDS = 3
# No card has this position, so the answer is the engine's.
QUESTION = "r1bqk2r/pp3ppp/2n1pn2/2bp4/2P5/2N1PN2/PP3PPP/R1BQKB1R_w_KQkq_-_0_7_PNB"
ANSWERED = "document.querySelector('.legal-moves')"
# Each page's query, and what it shows last.
PAGES = {
    "ask page": (f"?view=ask&dfen={QUESTION}", "document.querySelector('.nearest a')"),
    "editor": ("", "document.querySelector('main textarea')?.value"),
    "queue": ("?view=review", "document.querySelector('.panel h2')?.textContent"),
}


def seconds_until(page, shown, start):
    page.wait_for_function(f"() => {shown}", polling=10, timeout=STARTING_MS)
    return time.perf_counter() - start


def visit(launch, site):
    """Seconds for each step of a visit, in a newly started browser."""
    with launch() as browser:
        page, seconds = browser.pages[0], {}
        page.wait_for_timeout(1500)  # for the browser to finish its own start
        for name, (query, shown) in PAGES.items():
            start = time.perf_counter()
            page.goto(f"{site.url}studio/{query}", wait_until="commit")
            if name == "ask page":
                seconds["answer"] = seconds_until(page, ANSWERED, start)
            seconds[name] = seconds_until(page, shown, start)
            page.wait_for_timeout(1000)  # a visitor reads, and the snapshot is stored
            if name == "ask page":
                seconds["back"] = back_from_the_editor(page)
        return seconds


def back_from_the_editor(page):
    page.get_by_role("link", name="Editor", exact=True).click()
    page.get_by_role("button", name="Clear board").wait_for()
    start = time.perf_counter()
    page.go_back(wait_until="commit")
    return seconds_until(page, ANSWERED, start)


def rows(program, scratch):
    visits = defaultdict(list)
    with (
        published(bundled_dir(), scratch / "www") as usual,
        published(write_suite(scratch / "many", MANY), scratch / "large-www") as large,
        sync_playwright() as playwright,
    ):
        for _, (size, site) in product(range(ROUNDS), {"usual": usual, "large": large}.items()):
            launch = partial(
                playwright.chromium.launch_persistent_context,
                tempfile.mkdtemp(dir=scratch),
                executable_path=program,
                args=FLAGS,
            )
            for when in ("first", "later"):
                for step, seconds in visit(launch, site).items():
                    visits[f"{size} {when} {step}"].append(seconds)

    def row(work, measured, yardstick, target):
        ours, theirs = (statistics.median(visits[name]) for name in (measured, yardstick))
        return Row(work, ours / theirs, target, f"{ours:.2f} s, against {theirs:.2f} s")

    first = "usual first answer"
    yield row("The ask page, a later visit", "usual later answer", first, 0.25)
    yield row("Back from the editor", "usual later back", first, 0.25)
    yield row(f"{MANY:,} in one suite: a first visit", "large first answer", first, 1.25)
    yield row("  a later visit", "large later answer", "large first answer", 0.25)
    for page in PAGES:
        yield row(f"  the whole {page}, later", f"large later {page}", f"usual later {page}", 2)


if __name__ == "__main__":
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if chromium and is_runtime_available():
        with tempfile.TemporaryDirectory() as folder:
            show(rows(chromium, Path(folder)))
    else:
        print("  not measured: it needs Chromium, and npm to fetch Pyodide")
