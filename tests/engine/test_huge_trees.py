"""Positions with millions of turns."""

import signal
import tracemalloc

import pytest

from dicechess import COMPILED, Position
from dicechess.search import ExpectimaxSearch, GreedySearch

NINE_QUEENS = Position.from_dfen("3Q4/1Q4Q1/4Q3/2Q5/Q4Q2/3Q4/1Q6/7K w - - 0 1 QQQ")
# Uncompiled, the same properties are checked on a tree that takes a moment, not a minute.
BIG = NINE_QUEENS if COMPILED else Position.from_dfen("8/1Q4Q1/8/8/8/8/8/7K w - - 0 1 QQQ")


def peak_bytes(work):
    work()  # fills the attack tables and the table of moves
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_stored_turns_take_at_most_eight_bytes_each():
    turns = BIG.legal_turns()
    assert len(turns) == BIG.count_turns() > (2_000_000 if COMPILED else 50_000)
    assert BIG.explain(turns[-1]).legal
    assert peak_bytes(BIG.legal_turns) <= 8 * len(turns)


def test_counting_and_choosing_take_constant_memory():
    assert peak_bytes(BIG.count_turns) < 100_000
    assert peak_bytes(lambda: GreedySearch(seed=1).best_turn(BIG)) < 100_000


def test_expectimax_answers_nine_queens():
    assert NINE_QUEENS.explain(ExpectimaxSearch(nodes=20).best_turn(NINE_QUEENS).turn).legal


def test_ctrl_c_interrupts_the_walk_itself():
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt) as stop:  # noqa: PT012
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
            for _ in range(1000):
                NINE_QUEENS.count_turns()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert any("_descend" in entry.name for entry in stop.traceback)
