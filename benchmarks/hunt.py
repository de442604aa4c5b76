"""How soon ``dicechess hunt`` finds each known fault, and how small it makes the position.

Run it as ``python -m benchmarks.hunt [--seed N] [--full] [FAULT...]``. Each fault is switched on in
an engine of its own, which is asked over the protocol. To spare an hour, a hunt stops at its first
small draft unless ``--full`` is given. Going on could only make that draft smaller, and the hunt
against a faultless engine shows how long it would take.
"""

import argparse
import shlex
import statistics
import sys
import time
from collections import Counter
from typing import NamedTuple

from benchmarks.yardstick import yardstick
from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._faults import FAULTS
from dicechess_scenarios._hunt import DEFAULT_POSITIONS, Hunt, drafts_for
from dicechess_scenarios._hunt.drafts import _draft
from dicechess_scenarios._protocol import EngineClient

SMALL = 6  # pieces


class Outcome(NamedTuple):
    pieces: int | None  # of the smallest draft that the engine fails
    first_position: int | None
    seconds: float


def hunt_for(faults, seed, full):
    began = time.perf_counter()
    options = [f"--fault={name}" for name in faults]
    command = shlex.join([sys.executable, "-m", "dicechess_studio", "engine", *options])
    variant = FAULTS[faults[0]].variant if faults else "dice"
    with EngineClient.for_command(command) as engine:
        hunt, first = Hunt(engine, seed, variant=variant), None
        for disagreed in hunt.run():
            if disagreed:
                first = first or hunt.positions_tried
                if not full and hunt.smallest[0].piece_count <= SMALL:
                    break
        drafts = drafts_for(hunt.diagnose()) if full else _drafts_so_far(hunt)
        seconds = time.perf_counter() - began
        results = [check_against(engine, scenario_from_dict(draft)) for draft in drafts]
    sizes = [len(r.scenario.position.piece_map()) for r in results if r.status == "failed"]
    return Outcome(min(sizes, default=None), first, seconds)


def _drafts_so_far(hunt):
    return [_draft(hunt.game, example, "Found", None) for example in hunt.smallest]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", metavar="FAULT", default=list(FAULTS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--full", action="store_true", help="run every hunt to its end")
    options = parser.parse_args()
    found = []
    for name in options.faults:
        outcome = hunt_for([name], options.seed, options.full)
        if outcome.pieces is None:
            print(f"{name:40} NOT FOUND", flush=True)
            continue
        found.append(outcome)
        details = f"position {outcome.first_position:4}, {outcome.pieces} pieces"
        print(f"{name:40} {details}, {outcome.seconds:4.1f} s", flush=True)
    print(f"\nFound {len(found)} of {len(options.faults)} faults")
    if found:
        summarise(found)
    whole, unit = hunt_for([], options.seed, full=True).seconds, yardstick()
    print(f"All {DEFAULT_POSITIONS:,} positions: {whole:.1f} s, or {whole / unit:.0f} yardsticks")
    return int(len(found) < len(options.faults))


def summarise(found):
    sizes = sorted(Counter(outcome.pieces for outcome in found).items())
    print("Faults by pieces:", ", ".join(f"{count} with {size}" for size, count in sizes))
    for label, values in (
        ("First seen at position", [outcome.first_position for outcome in found]),
        ("Seconds", [round(outcome.seconds, 1) for outcome in found]),
    ):
        print(f"{label}: median {statistics.median(values):g}, worst {max(values):g}")


if __name__ == "__main__":
    sys.exit(main())
