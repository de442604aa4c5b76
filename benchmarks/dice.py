"""The Dice Chess engine on 400 positions from play: ``python -m benchmarks.dice``."""

from pathlib import Path

from benchmarks.timing import Row, one_yardstick, race, show
from dicechess import COMPILED, Position
from dicechess.search import GreedySearch, king_capture_chance

POSITIONS = [
    Position.from_dfen(line)
    for line in Path(__file__).with_name("positions.dfen").read_text().splitlines()
]

# The work, then the Scala engine's time in August 2026 and our target, both in yardsticks.
COMPILED_WORK = {
    "legal_moves()": (Position.legal_moves, 0.67, 0.017),
    "legal_turns()": (Position.legal_turns, 0.43, 0.029),
    "GreedySearch.best_turn": (GreedySearch(seed=1).best_turn, 1.20, 0.048),
    "king_capture_chance": (king_capture_chance, 14.6, 0.29),
}
PURE_WORK = {"legal_moves()": (Position.legal_moves, 0.67, 0.67)}


def over_all_positions(call):
    return lambda: [call(position) for position in POSITIONS]  # the answers are kept to the end


def rows():
    table = COMPILED_WORK if COMPILED else PURE_WORK
    unit, *times = race([one_yardstick, *(over_all_positions(row[0]) for row in table.values())])
    for (work, (_, peer, target)), seconds in zip(table.items(), times, strict=True):
        ours = seconds / unit
        yield Row(work, ours, target, f"Scala engine {peer:.2f} ({peer / ours:.1f} times ours)")


if __name__ == "__main__":
    show(rows())
