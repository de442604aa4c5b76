"""A script for Pyodide: checks the suites that it is given, and answers the positions."""

import json
import sys

from dicechess import Position
from dicechess_scenarios import check_scenario
from dicechess_studio._in_browser import BuiltSuites

asked = json.loads(globals()["given"])
suites = BuiltSuites(asked["suites"]).suites().values()
results = [check_scenario(scenario) for suite in suites for scenario in suite.scenarios]


def answer(dfen, chess960):
    position = Position.from_dfen(dfen, chess960=chess960)
    return {
        "moves": sorted(move.uci() for move in position.legal_moves()),
        "results": {turn.uci(): turn.position.dfen() for turn in position.legal_turns()},
    }


json.dumps(
    {
        "platform": sys.platform,
        "results": [[r.scenario.id, r.status] for r in results],
        "answers": [answer(*position) for position in asked["positions"]],
    }
)
