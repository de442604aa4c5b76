"""Perft on the six standard positions. DICECHESS_PERFT_DEPTH=5 goes deeper."""

import os
import signal

import pytest

import dicechess.classic as chess
from tests.engine.classic.peers import PERFT_POSITIONS

DEPTH = int(os.environ.get("DICECHESS_PERFT_DEPTH", "3"))


def by_pushing(board, depth):
    if depth == 1:
        return len(list(board.legal_moves))
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += by_pushing(board, depth - 1)
        board.pop()
    return leaves


@pytest.mark.parametrize(("fen", "counts"), PERFT_POSITIONS.items())
def test_the_published_counts(fen, counts):
    board = chess.Board(fen)
    assert [chess.perft(board, depth) for depth in range(DEPTH + 1)] == [1, *counts[:DEPTH]]
    assert by_pushing(board, 3) == counts[2]
    assert chess.perft(board.mirror(), 3) == counts[2]
    assert board.fen() == fen


@pytest.mark.parametrize("depth", [-1, 65, 2**32, 10**100])
def test_a_negative_or_huge_depth_is_refused(depth):
    with pytest.raises(ValueError, match="the depth must be 0 to 64"):
        chess.perft(chess.Board(), depth)


@pytest.mark.parametrize(("board", "depth"), [(None, 1), ("startpos", 1), (chess.Board(), 1.5)])
def test_arguments_of_the_wrong_type_are_refused(board, depth):
    with pytest.raises(TypeError):
        chess.perft(board, depth)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs interval timers")
def test_ctrl_c_interrupts_a_deep_count_and_leaves_the_board_alone():
    board = chess.Board()
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
        with pytest.raises(KeyboardInterrupt):
            chess.perft(board, 20)
    finally:
        signal.signal(signal.SIGVTALRM, previous)
    assert board == chess.Board()
