import signal

import pytest

from dicechess import COMPILED, ROLLS, STARTING_DFEN, DiceChessError, Position, perft, perft_divide
from tests.engine.strategies import random_positions

START = Position.from_dfen(STARTING_DFEN)
# An independent implementation gives the counts below a million too.
COUNTS = {
    STARTING_DFEN: [11245],
    f"{STARTING_DFEN} PR": [6, 67456],
    "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN": [16, 11520, 14605308],
    "4k3/8/8/1pP5/8/8/8/4K1N1 w - b6 0 5 PN": [12, 6738, 15898230],
    "r3k3/1P6/8/8/8/8/6p1/4K2R w Kq - 0 1 PRK": [2834, 17616835],
    "7k/P7/8/8/1p6/8/2P5/K7 w - - 0 1 PP": [19, 7949],
}


@pytest.mark.parametrize("dfen", COUNTS)
def test_the_known_counts(dfen):
    counts = [1, *(count for count in COUNTS[dfen] if COMPILED or count < 1_000_000)]
    assert [perft(Position.from_dfen(dfen), depth) for depth in range(len(counts))] == counts


def by_definition(position, depth):
    if not depth:
        return 1
    total = 0
    for rolled in [position] if position.dice else map(position.with_dice, ROLLS):
        turns = rolled.legal_turns()
        total += 0 if turns else by_definition(rolled.play(""), depth - 1)
        total += sum(
            by_definition(turn.position, depth - 1)
            for turn in turns
            if depth == 1 or not turn.captures_king
        )
    return total


@pytest.mark.parametrize("chess960", [False, True])
def test_the_short_cuts_agree_with_the_definition(chess960):
    positions = random_positions(30, seed=17, most_pieces=2, chess960=chess960)
    small = [position for position in positions if 1 < position.count_turns() < 9][:3]
    assert len(small) == 3
    for position in small:
        shares = [count for _, _, count in perft_divide(position, 2)]
        assert perft(position, 2) == sum(shares) == by_definition(position, 2), position


def test_a_forced_pass_is_one_turn_for_each_roll():
    frozen = Position.from_dfen("8/8/8/p7/P7/8/8/8 w - - 0 1")
    assert perft(frozen, 20) == 56**20
    lines = [(dice, turn.uci(), count) for dice, turn, count in perft_divide(frozen, 2)]
    assert lines == [(roll, "", 56) for roll in ROLLS]


def test_nothing_follows_the_capture_of_the_king():
    position = Position.from_dfen("8/8/8/8/8/8/1k6/K7 w - - 0 1 K")
    assert [turn.uci() for _, turn, count in perft_divide(position, 2) if not count] == ["a1b2"]


def test_a_limit_stops_the_count_soon_after_it_is_passed():
    assert 20_000 < perft(START, 6, limit=20_000) < 100_000
    assert perft(START, 1, limit=11245) == 11245


@pytest.mark.parametrize("depth", [-1, 65, 1.5, "2"])
def test_a_bad_depth_is_refused(depth):
    for count in perft, perft_divide:
        with pytest.raises(DiceChessError, match="is not a depth"):
            count(START, depth)


def test_ctrl_c_interrupts_a_count_that_would_never_end():
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
        with pytest.raises(KeyboardInterrupt):
            perft(START, 9)
    finally:
        signal.signal(signal.SIGVTALRM, previous)
