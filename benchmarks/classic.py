"""Classical chess beside python-chess and anima-chess: ``python -m benchmarks.classic``.

The contestants take turns, and each keeps its best time, so a busy machine slows all alike.
"""

import time

import anima_chess
import chess as python_chess

import dicechess
from benchmarks.yardstick import KIWIPETE, perft, yardstick
from dicechess import classic

ROUNDS = 5
MATE = 100_000
# Three plies cannot repeat a bare FEN, so the searches start from a game and its history.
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


def search(library):
    boards = [after_plies(library, plies) for plies in SEARCHED_PLIES]
    return lambda: [alpha_beta(board, 3) for board in boards]


def after_plies(library, plies):
    board, reader = library.Board(), classic.Board()  # anima-chess reads no SAN
    for san in GAME.split()[:plies]:
        board.push(library.Move.from_uci(reader.push_san(san).uci()))
    return board


def race(works):
    """Each work's best seconds of CPU. All must give one answer."""
    best, answers = [float("inf")] * len(works), []
    for _ in range(ROUNDS):
        for lane, work in enumerate(works):
            spent = 0.0
            while spent < 0.03:  # a quick work gets several tries in a round
                start = time.process_time()
                answers.append(work())
                seconds = time.process_time() - start
                best[lane], spent = min(best[lane], seconds), spent + seconds
    if any(answer != answers[0] for answer in answers):
        raise AssertionError("the libraries disagree")
    return best


def rows(yardstick_seconds):
    """For each work: its name, its time and target in yardsticks, and how the peers did."""
    libraries = [classic, python_chess, anima_chess]
    *by_board, by_perft = race(
        [*map(count, libraries), lambda: classic.perft(classic.Board(KIWIPETE), 3)]
    )
    by_search = race([*map(search, libraries)])
    # python-chess's count is the yardstick itself, timed here under the same load as the rest.
    unit = min(yardstick_seconds, by_board[1])

    def row(work, times, compiled_target):
        ours, python, anima = (seconds / unit for seconds in times)
        note = (
            f"python-chess {python:.2f} ({python / ours:.1f} times ours), "
            f"anima-chess {anima:.2f} ({anima / ours:.1f} times)"
        )
        return work, ours, compiled_target if dicechess.COMPILED else anima, note

    return [
        row("perft through classic.Board", by_board, 0.067),
        row("classic.perft", [by_perft, *by_board[1:]], 0.010),
        row("alpha-beta to depth 3", by_search, by_search[1] / unit / 10),
    ]


if __name__ == "__main__":
    print(f"engine: {'compiled' if dicechess.COMPILED else 'pure Python'}; times in yardsticks")
    for work, measured, target, note in rows(yardstick()):
        print(f"{work:28} {measured:7.4f}  target {target:6.4f}  {note}")
