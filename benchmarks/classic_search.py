"""Classical searches beside python-chess and anima-chess: ``-m benchmarks.classic_search``."""

from functools import partial

import anima_chess
import chess as python_chess

import dicechess
from benchmarks.timing import Row, one_yardstick, race, show
from benchmarks.yardstick import KIWIPETE, perft
from dicechess import classic

MATE = 100_000
# Repetition checks cost python-chess more with a history, so both cases are measured.
GAME = """
    e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 c6 f3 b5 Nge2 Nbd7 Bh6 Bxh6 Qxh6 Bb7 a3 e5
    O-O-O Qe7 Kb1 a6 Nc1 O-O-O Nb3 exd4 Rxd4 c5 Rd1 Nb6 g3 Kb8 Na5 Ba8 Bh3 d5 Qf4+ Ka7
    Rhe1 d4 Nd5 Nbxd5 exd5 Qd6 Rxd4 cxd4 Re7+ Kb6 Qxd4+ Kxa5 b4+ Ka4 Qc3 Qxd5 Ra7 Bb7 Rxb7 Qc4
"""
SEARCHED_PLIES = (20, 40, 60)


def material(board):
    """The balance for the side to move."""
    ours, theirs = board.occupied_co[board.turn], board.occupied_co[not board.turn]
    pawns, minors = board.pawns, board.knights | board.bishops
    rooks, queens = board.rooks, board.queens
    return (
        ((pawns & ours).bit_count() - (pawns & theirs).bit_count())
        + 3 * ((minors & ours).bit_count() - (minors & theirs).bit_count())
        + 5 * ((rooks & ours).bit_count() - (rooks & theirs).bit_count())
        + 9 * ((queens & ours).bit_count() - (queens & theirs).bit_count())
    )


def alpha_beta(board, depth, alpha=-MATE, beta=MATE):
    """A plain search, written once against what the three libraries share."""
    if board.is_repetition(2):
        return 0
    if board.is_game_over():
        return -MATE if board.is_checkmate() else 0
    if depth == 0:
        return material(board)
    for move in sorted(board.legal_moves, key=board.is_capture, reverse=True):
        board.push(move)
        score = -alpha_beta(board, depth - 1, -beta, -alpha)
        board.pop()
        if score >= beta:
            return beta
        alpha = max(alpha, score)
    return alpha


def count(library):
    return lambda: perft(library.Board(KIWIPETE), 3)


def search(library, history):
    boards = [after_plies(library, plies) for plies in SEARCHED_PLIES]
    if not history:
        boards = [library.Board(fen) for fen in [KIWIPETE, *(board.fen() for board in boards)]]
    return lambda: [alpha_beta(board, 3) for board in boards]


def after_plies(library, plies):
    board, reader = library.Board(), classic.Board()  # anima-chess reads no SAN
    for san in GAME.split()[:plies]:
        board.push(library.Move.from_uci(reader.push_san(san).uci()))
    return board


def row(work, contestants, times_python_chess):
    """Ours, python-chess and anima-chess on one work. Uncompiled, the target is anima-chess."""
    answers = [contestant() for contestant in contestants]
    if answers.count(answers[0]) != len(answers):
        raise AssertionError(f"the libraries disagree on {work}")
    unit, *times = race([one_yardstick, *contestants])
    ours, python, anima = (seconds / unit for seconds in times)
    note = (
        f"python-chess {python:.2f} ({python / ours:.1f} times ours), "
        f"anima-chess {anima:.2f} ({anima / ours:.1f} times)"
    )
    return Row(work, ours, python / times_python_chess if dicechess.COMPILED else anima, note)


def rows():
    libraries = [classic, python_chess, anima_chess]
    counts = [count(library) for library in libraries]
    yield row("perft through classic.Board", counts, 15)
    in_one_call = partial(classic.perft, classic.Board(KIWIPETE), 3)
    yield row("classic.perft", [in_one_call, *counts[1:]], 100)
    for work, history in ("alpha-beta within a game", True), ("alpha-beta from a FEN", False):
        yield row(work, [search(library, history) for library in libraries], 10)


if __name__ == "__main__":
    show(rows())
