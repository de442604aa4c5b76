"""How long the editor waits for the studio: for the engine's answers, and for a save to show.

Run it as `python -m benchmarks.editor`. It starts a real studio on a copy of the bundled suites
and times whole HTTP requests by the clock. It exits with 1 if a limit is passed.
"""

import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from benchmarks.yardstick import yardstick
from dicechess import Position
from dicechess_scenarios import bundled_dir
from tests.studio.running_studio import running_studio

MOST_ANSWER_SECONDS, MOST_CATALOG_SECONDS = 0.05, 2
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
    usual, unit = statistics.quantiles(answers, n=20)[-1], yardstick()
    turns = Position.from_dfen(NINE_QUEENS).count_turns()
    for name, taken in {
        f"Compare, median of {len(answers)} positions": statistics.median(answers),
        "Compare, 95th percentile": usual,
        f"Compare, nine queens ({turns:,} turns)": queens,
        "Longest wait of another request meanwhile": waited,
        f"Save until the catalog is rebuilt, median of {len(saves)}": statistics.median(saves),
    }.items():
        print(f"{name:<50}{taken * 1000:8.1f} ms{taken / unit:8.3f} yardsticks")
    shown = statistics.median(saves) + POLL_SECONDS
    return int(usual > MOST_ANSWER_SECONDS or shown > MOST_CATALOG_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
