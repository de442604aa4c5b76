"""How soon ``dicechess hunt --uci`` finds each bug of `buggy_chess`, and how small it makes it.

Run it as ``python -m benchmarks.classic_hunt [--seed N] [BUG...]``. Each hunt has the default
settings and runs to its end. A bug is found if the engine fails a draft that our engine passes.
"""

import argparse
import os
import shlex
import statistics
import sys
from collections import Counter
from typing import NamedTuple

from benchmarks import buggy_chess
from dicechess_scenarios import check_scenario, load_suites, scenario_from_dict
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._hunt import DEFAULT_CLASSICAL_POSITIONS, Hunt, drafts_for
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._suites import bundled_dir


class Outcome(NamedTuple):
    pieces: int | None  # of the smallest draft that the engine fails
    first_position: int | None
    requests: int
    seconds: float  # of CPU, ours and the engine's
    drafts: int
    failed_drafts: int


def command_for(bug):
    return shlex.join([sys.executable, "-S", buggy_chess.__file__, bug])


def hunt_for(command, seed):
    began = sum(os.times()[:4])
    with EngineClient.for_command(command, 60, "uci") as engine:
        hunt = Hunt(engine, seed, variant="classic")
        differed = list(hunt.run(DEFAULT_CLASSICAL_POSITIONS))
        drafts = list(map(scenario_from_dict, drafts_for(hunt.diagnose())))
        requests = sum(counts.total() for counts in engine.log.counts.values())
        engine.close()  # so that its time is counted
        seconds = sum(os.times()[:4]) - began
        assert all(check_scenario(draft).status == "passed" for draft in drafts)
        failed = [draft for draft in drafts if check_against(engine, draft).status == "failed"]
    pieces = min((len(draft.position.piece_map()) for draft in failed), default=None)
    first = differed.index(True) + 1 if any(differed) else None
    return Outcome(pieces, first, requests, round(seconds, 1), len(drafts), len(failed))


def catching(command):
    """How many bundled scenarios catch the bug, leaving out the six large perft positions."""
    suites = load_suites([bundled_dir() / "classic"]).suites
    small = (s for suite in suites for s in suite.scenarios if not s.id.startswith("classic-perft"))
    with EngineClient.for_command(command, 60, "uci") as engine:
        return sum(check_against(engine, scenario).status == "failed" for scenario in small)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bugs", nargs="*", metavar="BUG", default=buggy_chess.BUGS)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    found = []
    for bug in options.bugs:
        outcome = hunt_for(command_for(bug), options.seed)
        print(f"{bug:36} {catching(command_for(bug)):2} scenarios, {outcome}", flush=True)
        found += [outcome] * bool(outcome.pieces)
    print(f"\nFound {len(found)} of {len(options.bugs)} bugs")
    print("Bugs by pieces:", dict(sorted(Counter(outcome.pieces for outcome in found).items())))
    for name in ("first_position", "requests", "seconds") if found else ():
        values = [getattr(outcome, name) for outcome in found]
        print(f"{name}: median {statistics.median(values):.3g}, worst {max(values):.4g}")
    failed, drafts = sum(o.failed_drafts for o in found), sum(o.drafts for o in found)
    print(f"Drafts that the engine fails: {failed} of {drafts}")
    return int(len(found) < len(options.bugs))


if __name__ == "__main__":
    sys.exit(main())
