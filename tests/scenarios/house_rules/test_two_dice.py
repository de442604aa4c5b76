"""The two-dice game's referee against python-chess, which knows nothing of ours."""

from dataclasses import replace
from itertools import combinations_with_replacement, product
from pathlib import Path
from random import Random

import chess
import pytest

from dicechess_scenarios._house_rules import read_house_rules

EXAMPLE = Path(__file__).parents[3] / "examples/two-dice/scenarios/house-rules.json"
TWO_DICE = replace(read_house_rules(EXAMPLE), title="", ignore=(), ignores_impossible=False)
ROLLS = list(combinations_with_replacement(range(1, 7), 2))
STARTS = [
    chess.STARTING_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 1",
    "8/8/8/KPp4r/8/8/4p3/6k1 w - c6 0 1",
    "r3k2r/8/1b6/8/8/1B6/8/R3K2R w KQkq - 0 1",
    "7k/5Q2/5K2/8/8/8/8/8 w - - 0 1",
    "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
    "6k1/8/8/8/8/8/5PPP/r5K1 w - - 0 1",
]


def dfen(board, roll=()):
    dice = "".join(map(chess.piece_symbol, roll))
    return f"{board.fen(en_passant='fen')} {dice.upper() if board.turn else dice}".strip()


def moves(board, roll):
    def faces(move):
        castles = board.is_castling(move)
        return {chess.KING, chess.ROOK} if castles else {board.piece_type_at(move.from_square)}

    return [move for move in board.legal_moves if roll[0] == roll[1] or faces(move) & set(roll)]


def turns(board, roll):
    """The null move is the pass, which a side that is mated or stalemated does not have."""
    return moves(board, roll) or [chess.Move.null()] * any(board.legal_moves)


def after(board, move):
    played = board.copy(stack=False)
    played.push(move)
    if not move:
        played.halfmove_clock = board.halfmove_clock
    return played


def takes_king(board, move):
    return bool(move) and board.piece_type_at(move.to_square) == chess.KING


def seeded_boards():
    random = Random(22)
    for start in STARTS * 4:
        board = chess.Board(start)
        for _ in range(16):
            yield board
            choices = turns(board, random.choice(ROLLS))
            if not choices or takes_king(board, move := random.choice(choices)):
                break
            board = after(board, move)


BOARDS = list({dfen(board): board for board in seeded_boards()}.values())


def test_moves_and_results_are_those_of_python_chess():
    random, seen = Random(2), set()
    for board in BOARDS:
        for roll in ROLLS if not board.ply() else random.sample(ROLLS, 3):
            answers = TWO_DICE.answers(dfen(board, roll))
            legal = turns(board, roll)
            expected = {move.uci() if move else "": dfen(after(board, move)) for move in legal}
            assert answers.results() == expected, dfen(board, roll)
            assert set(answers.moves()) == expected.keys() - {""}
            assert answers.allows("") == ("" in expected)
            for move in filter(None, legal):
                seen |= {("castling", board.is_castling(move)), ("king", takes_king(board, move))}
                seen |= {("en passant", board.is_en_passant(move))}
            seen.add(("pass in check", "" in expected and board.is_check()))
    assert len({feature for feature, occurs in seen if occurs}) == 4


def test_outcomes_are_those_of_python_chess():
    outcomes = [TWO_DICE.answers(dfen(board)).outcome() for board in BOARDS]
    assert outcomes == [
        "checkmate" if board.is_checkmate() else "stalemate" if board.is_stalemate() else "none"
        for board in BOARDS
    ]
    assert set(outcomes) == {"checkmate", "stalemate", "none"}


def test_capture_odds_are_out_of_36():
    attacking = [board for board in BOARDS if board.was_into_check()]
    assert attacking
    for board in attacking:
        throws = product(range(1, 7), repeat=2)
        expected = sum(any(takes_king(board, m) for m in moves(board, roll)) for roll in throws)
        assert TWO_DICE.answers(dfen(board)).capture_rolls() == expected, dfen(board)


@pytest.mark.parametrize("start", STARTS[3:4] + STARTS[5:])
def test_perft_counts_the_21_rolls(start):
    def perft(board, depth):
        played = [move for roll in ROLLS for move in turns(board, roll)]
        if depth == 1:
            return len(played)
        return sum(perft(after(board, m), depth - 1) for m in played if not takes_king(board, m))

    assert TWO_DICE.answers(start).perft(2) == perft(chess.Board(start), 2)
