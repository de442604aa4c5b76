"""How long the editor waits for the studio: for the engine's answers, and for a save to show.

Run it as `python -m benchmarks.editor`. It starts a real studio on a copy of the bundled suites
and times whole HTTP requests by the clock. Changes to a suite of 5,000 are timed in CPU, in this
process, together with all that the page then asks. It exits with 1 if a limit is passed.
"""

import json
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from benchmarks.yardstick import yardstick
from dicechess import Position, dfen_fields
from dicechess_scenarios import bundled_dir
from dicechess_studio._editor import Editor
from dicechess_studio._folder import Folder, WatchedFolder
from tests.studio.running_studio import running_studio

MOST_ANSWER_SECONDS, MOST_CATALOG_SECONDS = 0.05, 2
LARGE_SUITE, MOST_CHANGE_SECONDS = 5000, 0.5
POLL_SECONDS = 0.25  # how long an open catalog page may take to notice a new edition
NINE_QUEENS = "k7/pp6/2Q2Q2/4Q2Q/1Q4Q1/3Q4/5Q2/2Q4K w - - 0 1 QQQ"


def ask(client, operation, **body):
    return client.post(f"studio/api/{operation}", json=body).raise_for_status().json()


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def comparing(client, dfen):
    """The dearest usual comparison: every first move is explained, and every turn counted."""
    moves = [move.uci() for move in Position.from_dfen(dfen).legal_moves()]
    setup = ask(client, "read-dfen", dfen=dfen)["setup"]
    draft = {"setup": setup, "answer": {"expectedMoves": moves, "expectedTurnCount": 0}}
    return seconds(lambda: ask(client, "compare", draft=draft))


def nine_queens(client):
    """The comparison's time, and the longest that another request waited meanwhile."""
    with ThreadPoolExecutor(1) as pool:
        comparison, waits = pool.submit(comparing, client, NINE_QUEENS), [0]
        while not comparison.done():
            waits.append(seconds(lambda: client.get("studio/api/edition")))
        return comparison.result(), max(waits)


def saving(client, entry):
    """From asking for a save until the catalog has been built again."""
    stored, before = ask(client, "scenario", **entry), client.get("studio/api/edition").json()

    def save_and_wait():
        draft = stored["draft"] | {"title": f"{entry['title']}, reworded"}
        ask(client, "save", origin=stored, draft=draft, suite=stored["suite"])
        while client.get("studio/api/edition").json() == before:
            time.sleep(0.02)

    return seconds(save_and_wait)


def write_large_suite(path, positions):
    """Each position from play with other move numbers, and its first moves."""
    scenarios = []
    for number in range(LARGE_SUITE):
        fields = dfen_fields(positions[number % len(positions)])._replace(number=str(number + 1))
        moves = [move.uci() for move in Position.from_dfen(fields.dfen()).legal_moves()]
        named = {"id": f"play-{number}", "title": f"From play, number {number}"}
        scenarios.append(named | {"fen": fields.dfen(), "expectedMoves": moves})
    path.write_text(json.dumps({"scenarios": scenarios}, indent=2))


def changing_a_large_suite(folder, positions):
    """The median CPU of a change and of the page catching up with it, replies written as JSON."""
    folder.mkdir()
    write_large_suite(folder / "large.json", positions)
    editor = Editor(Folder(WatchedFolder(folder)))

    def ask(operation, **body):
        status, reply = editor.dispatch(operation, body)
        assert status == 200, reply
        return json.loads(json.dumps(reply))

    def edit(stored):
        draft = stored["draft"] | {"answer": {"expectedMoves": ["a1a8"]}}
        ask("save", origin=stored, base=stored["draft"], draft=draft, suite=stored["suite"])
        for operation in ("library", "version", "library", "scenario"):
            ask(operation, suite=stored["suite"], id=stored["id"])
        ask("failing", scenarios=[stored])

    def review(stored):
        ask("review", origin=stored, digest=stored["digest"], by="Benchmark", verdict="approved")
        for operation in ("scenario-view", "version", "queue", "scenario-view"):
            ask(operation, suite=stored["suite"], id=stored["id"])

    def cpu(change, number):
        stored = ask("scenario", suite="large.json", id=f"play-{number}")
        start = time.process_time()
        change(stored)
        return time.process_time() - start

    opening = cpu(lambda _: ask("queue"), 0)
    reviews = [cpu(review, number) for number in range(1, LARGE_SUITE, 1000)]
    edits = [cpu(edit, number) for number in range(2, LARGE_SUITE, 1000)]
    return opening, statistics.median(edits), statistics.median(reviews)


def main():
    positions = Path(__file__).with_name("positions.dfen").read_text().splitlines()
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(bundled_dir() / "movegen", Path(scratch, "scenarios"))
        with (
            running_studio(folder) as studio,
            httpx.Client(base_url=studio.url, trust_env=False, timeout=120) as client,
        ):
            client.get("")  # waits for the first build
            answers = [comparing(client, dfen) for dfen in positions]
            queens, waited = nine_queens(client)
            saves = [saving(client, entry) for entry in ask(client, "library")["scenarios"][::70]]
        opening, edit, review = changing_a_large_suite(Path(scratch, "large"), positions)
    usual, unit = statistics.quantiles(answers, n=20)[-1], yardstick()
    turns = Position.from_dfen(NINE_QUEENS).count_turns()
    for name, taken in {
        f"Compare, median of {len(answers)} positions": statistics.median(answers),
        "Compare, 95th percentile": usual,
        f"Compare, nine queens ({turns:,} turns)": queens,
        "Longest wait of another request meanwhile": waited,
        f"Save until the catalog is rebuilt, median of {len(saves)}": statistics.median(saves),
        f"Edit one of {LARGE_SUITE:,} scenarios, CPU": edit,
        f"Review one of {LARGE_SUITE:,} scenarios, CPU": review,
        "Work out their queue, once, CPU": opening,
    }.items():
        print(f"{name:<50}{taken * 1000:8.1f} ms{taken / unit:8.3f} yardsticks")
    shown = statistics.median(saves) + POLL_SECONDS
    is_slow = usual > MOST_ANSWER_SECONDS or shown > MOST_CATALOG_SECONDS
    return int(is_slow or max(edit, review) > MOST_CHANGE_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
