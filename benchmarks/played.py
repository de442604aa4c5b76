"""Folders of scenarios from play, for the benchmarks of building and serving sites.

The first 400 positions are the benchmark's own, and the others are played on from them at random.
"""

import json

from benchmarks.catalog import positions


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
    folder.mkdir(parents=True, exist_ok=True)
    scenarios = [scenario(*numbered) for numbered in enumerate(positions(count))]
    (folder / "play.json").write_text(json.dumps(scenarios, indent=2))
    return folder
