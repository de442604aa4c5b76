"""How soon the published studio answers, in Chromium: ``python -m benchmarks.browser``."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.timing import Row, show
from dicechess_scenarios import bundled_dir
from dicechess_studio._static_site import is_runtime_available
from tests.browser.conftest import BROWSERS, FLAGS
from tests.browser.static_site import STARTING_MS, published

ROUNDS = 3
# No card has this position, so the answer is the engine's.
QUESTION = "r1bqk2r/pp3ppp/2n1pn2/2bp4/2P5/2N1PN2/PP3PPP/R1BQKB1R_w_KQkq_-_0_7_PNB"


def seconds_to_answer(page, action):
    start = time.perf_counter()
    action()
    page.wait_for_function(
        "() => document.querySelector('.legal-moves')", polling=10, timeout=STARTING_MS
    )
    seconds = time.perf_counter() - start
    page.locator(".nearest a").first.wait_for(timeout=STARTING_MS)
    return seconds


def visit(playwright, program, profile, address):
    """Seconds to the answer in a newly started browser, and on coming Back from the editor."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=program, args=FLAGS
    ) as browser:
        page = browser.pages[0]
        page.wait_for_timeout(1500)  # for the browser to finish its own start
        arriving = seconds_to_answer(page, lambda: page.goto(address, wait_until="commit"))
        page.get_by_role("link", name="Editor", exact=True).click()
        page.get_by_role("button", name="Clear board").wait_for()
        return arriving, seconds_to_answer(page, lambda: page.go_back(wait_until="commit"))


def rows(program, scratch):
    rounds = []
    with published(bundled_dir(), scratch / "www") as site, sync_playwright() as playwright:
        address = f"{site.url}studio/?view=ask&dfen={QUESTION}"
        for number in range(ROUNDS):
            profile = scratch / f"profile-{number}"
            first, _ = visit(playwright, program, profile, address)
            rounds.append((first, *visit(playwright, program, profile, address)))
    first, later, back = map(statistics.median, zip(*rounds, strict=True))
    for work, seconds in (("The ask page, a later visit", later), ("Back from the editor", back)):
        yield Row(work, seconds / first, 0.25, f"{seconds:.2f} s, and the first {first:.2f} s")


if __name__ == "__main__":
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if chromium and is_runtime_available():
        with tempfile.TemporaryDirectory() as folder:
            show(rows(chromium, Path(folder)))
    else:
        print("  not measured: it needs Chromium, and npm to fetch Pyodide")
