"""Timing on a machine whose speed drifts."""

import time
from typing import NamedTuple

import chess

from benchmarks.yardstick import KIWIPETE, perft

ROUNDS = 7


class Row(NamedTuple):
    work: str
    measured: float
    target: float
    note: str


def one_yardstick():
    return perft(chess.Board(KIWIPETE), 3)


def race(works):
    """Each work's best seconds of CPU. They take turns, so that a busy spell slows all alike."""
    best = [float("inf")] * len(works)
    for _ in range(ROUNDS):
        for lane, work in enumerate(works):
            spent = 0.0
            while spent < 0.03:  # a quick work gets several tries in a round
                start = time.process_time()
                work()
                seconds = time.process_time() - start
                best[lane], spent = min(best[lane], seconds), spent + seconds
    return best


def show(rows):
    for work, measured, target, note in rows:
        verdict = "met   " if measured <= target else "MISSED"
        print(f"  {work:42} {measured:9.4f}  target {target:8.4f} {verdict}  {note}", flush=True)
