from random import Random

import pytest

import dicechess
import dicechess.classic as chess
from dicechess.classic._explain import RULE_OF_CODE, explain_move
from tests.engine.classic.peers import PERFT_POSITIONS

START = chess.STARTING_FEN
CASES = [
    (START, "e4e5", "no-piece", "there is no piece on e4"),
    (START, "e7e5", "wrong-side", "the pawn on e7 is not White's to move"),
    (START, "g1g3", "bad-shape", "a knight moves two squares one way and one square the other"),
    (START, "a1a3", "blocked", "the pawn on a2 is in the way"),
    (START, "e2e4q", "promotion", "only a pawn that reaches the last rank promotes"),
    ("k7/4P3/8/8/8/8/8/K7 w", "e7e8", "promotion", "must promote, so add n, b, r or q"),
    ("k3r3/8/8/8/8/8/4B3/4K3 w", "e2d3", "pinned",
     "the bishop is pinned to the king by the rook on e8"),
    ("k3r3/8/8/8/8/8/8/N3K3 w", "a1b3", "in-check", "still be in check from the rook on e8"),
    ("k3r3/8/8/8/8/8/4K3/8 w", "e2e1", "into-check", "the rook on e8 attacks e1"),
    ("k3r3/8/8/8/8/8/4n3/3K4 w", "d1e2", "into-check", "the rook on e8 defends e2"),
    ("k3r3/8/8/8/8/5n2/6B1/4K3 w", "g2f3", "double-check",
     "check from the knight on f3 and the rook on e8, so only the king may move"),
    ("k3r3/8/8/8/8/8/8/4K2R w K", "e1g1", "castling",
     "out of check, and the rook on e8 attacks e1"),
    ("k4r2/8/8/8/8/8/8/4K2R w K", "e1g1", "castling",
     "through check, and the rook on f8 attacks f1"),
    ("k5r1/8/8/8/8/8/8/4K2R w K", "e1g1", "castling", "into check, and the rook on g8 attacks g1"),
    ("rn2k3/8/8/8/8/8/8/4K3 b q", "e8c8", "castling", "the knight on b8 is in the way"),
    ("k7/8/8/8/8/8/8/4K2R w -", "e1g1", "castling", "White has no right to castle kingside"),
    ("k7/8/8/8/8/8/8/4K3 w K", "e1g1", "castling", "White has no rook on h1 to castle with"),
    ("k7/8/8/8/8/8/8/4K2R w K", "e1h1", "castling", "the king's move of two squares, e1g1"),
    ("4k3/8/8/K2Pp2r/8/8/8/8 w - e6", "d5e6", "en-passant", "expose the king to the rook on h5"),
    ("3rk3/8/8/3Pp3/8/8/8/3K4 w - e6", "d5e6", "pinned", "pinned to the king by the rook on d8"),
    ("4k3/8/8/3Pp3/8/8/8/K7 w - -", "d5e6", "en-passant", "e5 cannot be taken in passing"),
    ("4k3/8/8/3P4/8/8/8/K7 w - e6", "d5e6", "en-passant", "there is no pawn to take in passing"),
    (START, "e2e4", "legal", "e2e4 is legal"),
    ("4k3/8/8/3Pp3/8/8/8/K7 w - e6", "d5e6", "legal", "it captures the pawn on e5 en passant"),
    ("5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "legal", "it castles kingside and gives check"),
    ("k3r3/3P4/1K6/8/8/8/8/8 w", "d7e8q", "legal",
     "it captures the rook on e8, promotes to a queen and gives checkmate"),
]  # fmt: skip


@pytest.mark.parametrize(("fen", "uci", "code", "ending"), CASES)
def test_the_reason_is_given_in_a_players_words(fen, uci, code, ending):
    explanation = explain_move(chess.Board(fen), uci)
    assert (explanation.code, explanation.legal) == (code, code == "legal")
    assert explanation.message.endswith(ending)
    assert explanation.to_dict()["rule"] == RULE_OF_CODE[code]
    assert isinstance(explanation, dicechess.Explanation)


def test_every_reason_has_a_case():
    assert {code for _, _, code, _ in CASES} == set(RULE_OF_CODE)


def test_text_that_is_not_a_move_is_refused():
    with pytest.raises(dicechess.InvalidMoveError, match="SAN"):
        explain_move(chess.Board(), "Nf3")


@pytest.mark.parametrize("fen", PERFT_POSITIONS)
def test_every_attempt_in_a_random_game_gets_a_fitting_reason(fen):
    random, board = Random(fen), chess.Board(fen)
    for _ in range(40):
        origins = list(board.piece_map())
        guesses = [chess.Move(random.choice(origins), random.randrange(64)) for _ in range(20)]
        for move in filter(None, [*guesses, *board.pseudo_legal_moves]):
            explanation = explain_move(board, move.uci())
            assert explanation.legal == (move in list(board.legal_moves))
            if board.is_into_check(move):
                assert explanation.rule in ("pin", "check", "en-passant")
            if explanation.code == "promotion":
                assert board.is_legal(chess.Move(move.from_square, move.to_square, chess.QUEEN))
        if not board.legal_moves:
            break
        board.push(random.choice(list(board.legal_moves)))
