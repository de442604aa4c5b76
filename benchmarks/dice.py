"""The Dice Chess engine on 400 positions from play: ``python -m benchmarks.dice``."""

from pathlib import Path

from benchmarks.timing import Row, one_yardstick, race, show
from dicechess import COMPILED, Position
from dicechess.search import GreedySearch, king_capture_chance

DFENS = Path(__file__).with_name("positions.dfen").read_text().splitlines()
POSITIONS = [Position.from_dfen(dfen) for dfen in DFENS]


def over(inputs, call):
    return lambda: [call(each) for each in inputs]  # the answers are kept to the end


def turn_count(position):
    return len(position.legal_turns())


def turns_as_text(position):
    return [t.uci() for t in position.legal_turns()]


def resulting_dfens(position):
    return [t.position.dfen() for t in position.legal_turns()]


# The work, then the Scala engine's time in August 2026 and our target, both in yardsticks.
COMPILED_WORK = {
    "legal_moves()": (over(POSITIONS, Position.legal_moves), 0.64, 0.016),
    "len(legal_turns())": (over(POSITIONS, turn_count), 0.44, 0.029),
    "GreedySearch.best_turn": (over(POSITIONS, GreedySearch(seed=1).best_turn), 1.32, 0.048),
    "king_capture_chance": (over(POSITIONS, king_capture_chance), 17.5, 0.05),
    "[t.uci() for t in legal_turns()]": (over(POSITIONS, turns_as_text), 1.46, 0.49),
    "[t.position.dfen() for t in legal_turns()]": (over(POSITIONS, resulting_dfens), 4.4, 1.1),
    "Position.from_dfen": (over(DFENS, Position.from_dfen), 0.0052, 0.0052),
}
PURE_WORK = {"legal_moves()": (over(POSITIONS, Position.legal_moves), 0.64, 0.67)}


def rows():
    table = COMPILED_WORK if COMPILED else PURE_WORK
    unit, *times = race([one_yardstick, *(row[0] for row in table.values())])
    for (work, (_, peer, target)), seconds in zip(table.items(), times, strict=True):
        ours = seconds / unit
        yield Row(work, ours, target, f"Scala engine {peer:g} ({peer / ours:.1f} times ours)")


if __name__ == "__main__":
    show(rows())
