"""How long the studio takes on full boards under house rules: ``python -m benchmarks.house_game``.

The served studio is timed in CPU, in this process. The published one is timed by the clock, in
Chromium, once its engine has started.
"""

import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.editor import NINE_QUEENS
from benchmarks.yardstick import yardstick
from dicechess import Position, dfen_fields
from dicechess_docgen._cards import Card
from dicechess_scenarios import load_suites
from dicechess_studio._editor import Editor
from dicechess_studio._folder import Folder, WatchedFolder
from dicechess_studio._static_site import is_runtime_available
from tests.browser.conftest import BROWSERS, FLAGS
from tests.browser.static_site import STARTING_MS, published

HERE = Path(__file__).parent
GAMES = {
    "two dice": json.loads((HERE / "../examples/two-dice/scenarios/house-rules.json").read_text()),
    "three moves": {"differences": ["classical-castling"]},
}
# The page's own backend, so that the time is that of a whole question to its worker.
TIMED_IN_THE_PAGE = """async dfens => {
  const main = document.querySelector('script[src$="main.js"]').src;
  const { ask } = await import(new URL('backend/api.js', main));
  const taken = [];
  for (const dfen of dfens) {
    const { setup } = await ask('read-dfen', { dfen });
    const draft = { setup, answer: { expectedMoves: [], expectedTurnCount: 0 } };
    const began = performance.now();
    await ask('ask', { setup });
    const asked = performance.now();
    await ask('compare', { draft });
    taken.push([(asked - began) / 1000, (performance.now() - asked) / 1000]);
  }
  return taken;
}"""


def cpu(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def served(folder, dfens):
    """Compare is at its dearest: every first move is explained, and every turn counted."""
    editor = Editor(Folder(WatchedFolder(folder)))

    def ask(operation, body):
        status, reply = editor.dispatch(operation, body)
        assert status == 200, reply
        return reply

    for dfen in dfens:
        setup = ask("read-dfen", {"dfen": dfen})["setup"]
        draft = {"setup": setup, "answer": {"expectedMoves": [], "expectedTurnCount": 0}}
        yield cpu(ask, "ask", {"setup": setup}), cpu(ask, "compare", {"draft": draft})


def cards(folder, dfens):
    """With other move numbers, so that no count is remembered."""
    for dfen in dfens:
        fen = dfen_fields(dfen)._replace(number="999").dfen()
        (folder / "suite.json").write_text(json.dumps([{"fen": fen, "expectedTurnCount": 0}]))
        scenario = load_suites([folder]).suites[0].scenarios[0]
        yield cpu(lambda each: (card := Card(each)).result and card.turns, scenario)


def in_a_browser(folder, dfens):
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not (chromium and is_runtime_available()):
        return []
    with (
        published(folder, folder.with_name("www")) as site,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium, args=FLAGS) as browser,
    ):
        page = browser.new_page()
        page.goto(f"{site.url}studio/?view=ask&dfen={dfens[0].replace(' ', '_')}")
        page.locator(".legal-moves").first.wait_for(timeout=STARTING_MS)
        return page.evaluate(TIMED_IN_THE_PAGE, dfens)


def report(work, seconds):
    *usual, queens = (1000 * each for each in seconds)
    figures = f"median {statistics.median(usual):.0f}, worst {max(usual):.0f}"
    print(f"  {work:<20}{figures}, nine queens {queens:.0f} ms", flush=True)


def main():
    positions = (HERE / "positions.dfen").read_text().splitlines()
    positions.sort(key=lambda dfen: Position.from_dfen(dfen).count_turns())
    print(f"A yardstick is {yardstick() * 1000:.0f} ms")
    for name, rules in GAMES.items():
        print(name)
        spare = 3 - rules.get("dice", 3)
        dfens = [dfen[: len(dfen) - spare] for dfen in (*positions[19::20], NINE_QUEENS)]
        with tempfile.TemporaryDirectory() as scratch:
            (folder := Path(scratch, "scenarios")).mkdir()
            (folder / "house-rules.json").write_text(json.dumps(rules))
            timed = {"served": list(served(folder, dfens))}
            report("a card", cards(folder, dfens))
            timed["published"] = in_a_browser(folder, dfens)
            for place, pairs in timed.items():
                for work, seconds in zip(
                    ("ask", "compare"), zip(*pairs, strict=True), strict=False
                ):
                    report(f"{place}, {work}", seconds)


if __name__ == "__main__":
    main()
