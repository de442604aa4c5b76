import json
import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import count, product

import pytest

from dicechess import BLACK, WHITE, DiceChessError, Position
from dicechess._core import material
from dicechess._core.rolls import ROLLS
from dicechess._core.threats import ANY_ROLL
from dicechess.search import (
    TERMINAL_WIN_SCORE,
    ExpectimaxSearch,
    GreedySearch,
    RandomSearch,
    SearchAlgorithm,
    _budget,
    _registry,
    algorithm_names,
    create_algorithm,
    king_capture_chance,
    material_balance,
    register_algorithm,
    score_turn,
)
from dicechess.testing import board
from tests.engine.strategies import random_positions, start, ucis

THROWS = Counter(tuple(sorted(throw)) for throw in product(range(1, 7), repeat=3))


def test_material_is_counted_from_either_side():
    position = Position.from_dfen("4k3/pp6/8/8/8/8/P7/RNBQK3 w - - 0 1")
    assert material_balance(position, WHITE) == 500 + 300 + 300 + 900 - 100
    assert material_balance(position, BLACK) == -1900


@pytest.mark.parametrize("name", algorithm_names())
def test_every_bot_passes_when_it_must_and_otherwise_plays_a_legal_turn(name):
    bot = create_algorithm(name, seed=1, nodes=4)
    assert isinstance(bot, SearchAlgorithm)
    assert bot.best_turn(start("BQK")) is None
    for position in random_positions(40, seed=5):
        choice = bot.best_turn(position)
        assert position.explain(choice.uci() if choice else "").legal, position
        assert choice is None or choice == score_turn(choice.turn)


def test_the_greedy_turn_has_the_best_score_and_a_win_is_the_shortest():
    def score(scored):
        return scored.score, -len(scored.moves) if scored.score == TERMINAL_WIN_SCORE else 0

    for position in random_positions(150, seed=6, most_pieces=9):
        if 0 < position.count_turns() < 1500:
            best = max(score(score_turn(turn)) for turn in position.legal_turns())
            assert score(GreedySearch(seed=1).best_turn(position)) == best, position


@pytest.mark.parametrize("bot", [RandomSearch, GreedySearch])
def test_equal_turns_are_equally_likely(bot):
    position, search = start("PR"), bot(seed=7)
    drawn = Counter(search.best_turn(position).uci() for _ in range(1200))
    assert sorted(drawn) == ucis(position.legal_turns())
    assert all(160 < times < 240 for times in drawn.values()), drawn


CHOICES = """
import json
from dicechess.search import algorithm_names, create_algorithm
from tests.engine.strategies import random_positions
bots = [create_algorithm(name, seed=3, nodes=8) for name in algorithm_names()]
positions = [p for p in random_positions(25, seed=8, most_pieces=6) if p.max_dice()]
print(json.dumps([bot.best_turn(p).uci() for bot in bots for p in positions]))
"""


def test_a_seed_gives_the_same_turns_compiled_and_uncompiled(pytestconfig):
    compiled, pure = (
        json.loads(
            subprocess.check_output(
                [sys.executable, "-c", CHOICES],
                env=os.environ | {"DICECHESS_PURE": switch},
                cwd=pytestconfig.rootpath,
            )
        )
        for switch in "01"
    )
    assert len(compiled) > 40
    assert compiled == pure


def chance_by_listing_turns(position):
    wins = (
        throws
        for roll, throws in THROWS.items()
        if (best := GreedySearch().best_turn(position.with_dice(roll))) and best.turn.captures_king
    )
    return Fraction(sum(wins), 216)


def test_the_king_capture_chance_is_the_share_of_throws_with_a_winning_turn():
    for position in random_positions(12, seed=9, most_pieces=4):
        wins = sum(
            throws
            for roll, throws in THROWS.items()
            if any(turn.captures_king for turn in position.with_dice(roll).legal_turns())
        )
        assert king_capture_chance(position) == Fraction(wins, 216), position


def test_the_king_capture_chance_holds_on_crowded_boards():
    for position in random_positions(40, seed=10, most_pieces=20):
        assert king_capture_chance(position) == chance_by_listing_turns(position), position


@pytest.mark.parametrize(
    "fen",
    [
        pytest.param("5k2/8/8/8/8/8/7P/4K2R w K - 0 1", id="the castled rook"),
        pytest.param("8/8/8/RPp4k/8/8/8/K7 w - c6 0 1", id="a rank opened by en passant"),
        pytest.param("8/1P6/3k4/8/8/8/8/K7 w - - 0 1", id="a promoted piece"),
        pytest.param("7k/8/8/4N3/3P4/8/8/BK6 w - - 0 1", id="two screens"),
    ],
)
def test_the_king_can_fall_to(fen):
    position = Position.from_dfen(fen)
    assert king_capture_chance(position) == chance_by_listing_turns(position) > 0


def test_one_attacker_needs_one_of_three_dice():
    position = Position.from_dfen("8/8/8/8/8/1k6/P7/8 w - - 0 1")
    assert king_capture_chance(position) == 1 - Fraction(5, 6) ** 3
    assert king_capture_chance(Position.from_dfen("8/8/8/8/8/8/8/Q7 w - -")) == 0


def test_no_legal_reply_wins_more_than_the_search_expects():
    exact = tried = 0
    for position in random_positions(12, seed=11, most_pieces=8):
        gains = material.BestGainSearch(position._board, ANY_ROLL).best_gains(lambda: True)
        now = material_balance(position, position.side_to_move)
        for roll, gain in zip(ROLLS, gains, strict=True):
            best = GreedySearch().best_turn(position.with_dice(roll))
            if best and not best.turn.captures_king:
                assert best.score - now <= gain, (position, roll)
                tried += 1
                exact += best.score - now == gain
    assert exact > 0.95 * tried > 100


def test_expectimax_takes_the_king_when_it_can():
    position = Position.from_dfen("8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN")
    assert ExpectimaxSearch(nodes=1).best_turn(position).uci() == "g3f5"


EXPOSED_KING = board(
    """
    . . . . r . k .
    . . . . . p p p
    . . . . . . . .
    . p . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . P . P . .
    . . . N K B . .
    """,
    dice="B",
)


def test_expectimax_shields_its_king_where_greed_takes_a_pawn():
    assert GreedySearch().best_turn(EXPOSED_KING).uci() == "f1b5"
    assert ExpectimaxSearch(nodes=100).best_turn(EXPOSED_KING).uci() == "f1e2"


def test_expectimax_sees_only_as_much_as_its_nodes_pay_for():
    def choices(nodes):
        bots = (ExpectimaxSearch(seed, nodes=nodes) for seed in range(30))
        return {bot.best_turn(EXPOSED_KING).uci() for bot in bots}

    assert EXPOSED_KING.count_turns() == 6
    assert choices(1) == {"f1b5"}
    assert choices(6) == {"f1b5", "f1e2"}  # too few to list all six turns and look at each
    assert choices(20) == {"f1e2"}


def test_expectimax_stops_before_its_clock_runs_out(monkeypatch):
    milliseconds = count()
    monkeypatch.setattr(_budget, "perf_counter", lambda: next(milliseconds) / 1000)
    assert ExpectimaxSearch(seconds=0.1).best_turn(start("PPN"))
    assert 80 < next(milliseconds) <= 100


@pytest.mark.parametrize("budget", [{"seconds": 0}, {"nodes": -1}, {"seconds": float("nan")}])
def test_a_budget_must_be_above_zero(budget):
    with pytest.raises(DiceChessError, match="above 0"):
        ExpectimaxSearch(**budget)


def test_a_bot_can_be_registered_by_name(monkeypatch):
    monkeypatch.setattr(_registry, "_FACTORIES", dict(_registry._FACTORIES))
    with pytest.raises(DiceChessError, match="try random, greedy, expectimax"):
        create_algorithm("mine")
    register_algorithm("mine", lambda: RandomSearch(1))
    assert isinstance(create_algorithm("mine", seed=2, nodes=3), RandomSearch)
    with pytest.raises(DiceChessError, match="already"):
        register_algorithm("greedy", RandomSearch)


def test_threads_get_the_answers_that_one_thread_gets():
    def answers(position):
        greedy = GreedySearch(seed=1).best_turn(position)
        turns = position.legal_turns()
        return position.legal_moves(), list(turns[-50:]), greedy, king_capture_chance(position)

    positions = random_positions(30, seed=12) * 2
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(answers, positions))
    finally:
        sys.setswitchinterval(interval)
    assert together == [answers(position) for position in positions]
