"""Bookkeeping is told from play, and can be left out of a comparison."""

import pytest

from dicechess import Position
from dicechess_scenarios._checking import (
    BOOKKEEPING,
    ignore_bookkeeping,
    result_difference,
    without_bookkeeping,
)
from dicechess_scenarios._variants import VARIANTS

STEPS = Position.from_dfen("4k3/8/8/8/1p6/8/P6P/4K3 w - - 3 9 PP")
STEPPED = "4k3/8/8/8/Pp5P/8/8/4K3"
WINS = Position.from_dfen("4k3/8/8/8/8/8/8/r3K3 b - - 3 9 r")
WON = "4k3/8/8/8/8/8/8/4r3"


@pytest.mark.parametrize(
    ("before", "turn", "theirs", "kinds", "rule"),
    [
        (STEPS, "a2a4 h2h4", f"{STEPPED} b - a3h3 1 9", ("clock",), "clocks"),
        (STEPS, "a2a4 h2h4", f"{STEPPED} b - a3h3", ("clock", "move-number"), "clocks"),
        (STEPS, "a2a4 h2h4", f"{STEPPED} b - a3h3 0", ("move-number",), "clocks"),
        (STEPS, "a2a4 h2h4", f"{STEPPED} b - a3 0 9", ("unusable-targets",), "en-passant"),
        (STEPS, "a2a4 h2h4", f"{STEPPED} b - h3 0 10", (), "en-passant"),
        (STEPS, "a2a4 h2h4", f"{STEPPED} w - a3h3 0 9", (), "micro-moves"),
        (STEPS, "a2a4 h2h4", "nonsense", (), "movement"),
        (WINS, "a1e1", f"{WON} b - - 0 10", ("side-after-win",), "micro-moves"),
        (WINS, "a1e1", f"{WON} b - - 0 9", ("side-after-win",), "micro-moves"),
        (WINS, "a1e1", f"{WON} b - - 0 12", ("move-number", "side-after-win"), "clocks"),
    ],
)
def test_a_difference_says_whether_it_is_only_bookkeeping(before, turn, theirs, kinds, rule):
    ours = before.play(turn).dfen()
    difference = result_difference(turn, ours, theirs, VARIANTS["dice"], before)
    assert (difference.bookkeeping, difference.rule) == (kinds, rule)
    assert (ignore_bookkeeping(BOOKKEEPING, before, ours, theirs) == ours) == bool(kinds)
    assert (without_bookkeeping(before, ours) == without_bookkeeping(before, theirs)) == bool(kinds)
    for kind in kinds:
        others = set(kinds) - {kind}
        assert ignore_bookkeeping(others, before, ours, theirs) != ours


def test_the_side_is_play_on_a_board_that_never_had_the_king():
    before = Position.from_dfen("8/8/8/8/8/8/8/R7 w - - 0 1 R")
    ours = before.play("a1a2").dfen()
    assert ignore_bookkeeping(BOOKKEEPING, before, ours, ours.replace(" b ", " w ")) != ours
