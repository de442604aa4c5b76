"""What a board reads by a quick path or works out only on request is what python-chess finds."""

from random import Random

import chess as peer
import pytest

import dicechess.classic as chess
from tests.engine.classic.peers import PERFT_POSITIONS, Twins, answer

SLIPS = [*"pnbrqkPNBRQKAHahwx0123456789/~-+_@ \t\n\0\x7fé٣♔\ud800", "", "", "/8", "Q" * 70, "Q~"]


def mistyped(random, text):
    for _ in range(random.randrange(4)):
        start = random.randrange(len(text) + 1)
        text = text[:start] + random.choice(SLIPS) + text[start + random.randrange(2) :]
    return text


def read(library, fen):
    board = library.Board(fen)
    return board.fen(en_passant="fen", promoted=True), board.castling_rights


def test_a_mistyped_fen_is_read_or_refused_as_python_chess_does():
    random, refusals = Random(0), 0
    for _ in range(6000):
        fen = mistyped(random, random.choice([*PERFT_POSITIONS]))
        ours = answer(read, chess, fen)
        assert ours == answer(read, peer, fen), ascii(fen)
        refusals += ours == ("raises", "ValueError")
    assert 1000 < refusals < 5000


@pytest.mark.parametrize("piece", ["p", "8", "/", "p/", "8/", "~", "p~", "é", " "])
def test_an_endless_placement_is_refused_and_changes_nothing(piece):
    board = chess.Board()
    for text in piece * 5000, f"8/8/8/8/8/8/8/{piece * 5000}":
        for method in board.set_fen, board.set_board_fen, board.set_castling_fen:
            with pytest.raises(ValueError, match=r"rank|field"):
                method(text)
    assert board == chess.Board()


def test_a_mistyped_move_is_read_or_refused_as_python_chess_does():
    random = Random(0)
    for _ in range(3000):
        uci = mistyped(random, random.choice(["e2e4", "a7a8q", "a1a1", "Q@e4", "0000"]))
        assert answer(chess.Move.from_uci, uci) == answer(peer.Move.from_uci, uci), ascii(uci)


def test_repetitions_are_counted_however_seldom_they_are_asked_about():
    random, twins, repeated = Random(0), Twins("7k/8/8/p7/P7/8/8/K7 w"), 0
    for _ in range(3000):
        chance = random.random()
        if chance < 0.4 or not twins.theirs.legal_moves:
            twins.agree("pop")
        elif chance < 0.43:
            stack = random.choice([True, 6])
            twins.ours, twins.theirs = twins.ours.copy(stack=stack), twins.theirs.copy(stack=stack)
        elif chance < 0.44:
            twins.agree("apply_mirror")
        elif chance < 0.55:
            twins.agree("is_repetition", 2)
            repeated += twins.ours.is_repetition(2)
        else:
            twins.agree("push", random.choice(list(twins.ours.legal_moves)[-2:]))
    assert repeated > 10


def test_listing_some_moves_does_not_change_the_count_of_all():
    board = chess.Board("4k3/8/8/8/8/8/4r3/4K3 w")
    assert len(list(board.generate_legal_moves(to_mask=chess.BB_E2))) == 1
    assert len(list(board.pseudo_legal_moves)) == 5
    assert board.legal_moves.count() == len(list(board.legal_moves)) == 3
    assert board.pseudo_legal_moves.count() == 5


def test_a_position_may_have_hundreds_of_moves():
    twins = Twins("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w")
    twins.agree_on_attributes()
    assert chess.perft(twins.ours, 1) == len(list(twins.ours.legal_moves)) == 218
