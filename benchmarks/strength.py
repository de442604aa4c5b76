"""Expectimax against the greedy bot: ``python -m benchmarks.strength [GAMES]``."""

import sys
import time

from benchmarks.dice import POSITIONS
from dicechess.search import ExpectimaxSearch, play_match

SECONDS = 0.05


def turn_times():
    bot = ExpectimaxSearch(seed=1, seconds=SECONDS)
    for position in POSITIONS:
        start = time.perf_counter()
        bot.best_turn(position)
        yield time.perf_counter() - start


if __name__ == "__main__":
    times = list(turn_times())
    print(
        f"a turn: mean {1000 * sum(times) / len(times):.1f} ms, longest {1000 * max(times):.1f} ms"
    )
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    match = play_match("expectimax", "greedy", games, seconds=SECONDS)
    low, high = match.interval
    print(f"score over {games} games: {match.score:.1%} ({low:.1%} to {high:.1%}), target 75%")
