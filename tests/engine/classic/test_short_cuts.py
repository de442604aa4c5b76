"""What a board reads by a quick path or works out only on request is what python-chess finds."""

from random import Random

import chess as peer
import pytest

import dicechess.classic as chess
from tests.engine.classic.peers import PERFT_POSITIONS, Twins, answer

SLIPS = [*"pnbrqkPNBRQKAHahwx0123456789/~-+_@ \t\n\0\x7fé٣♔\ud800", "", "", "/8", "Q" * 70, "Q~"]


def mistyped(random, text, slips=SLIPS):
    for _ in range(random.randrange(4)):
        start = random.randrange(len(text) + 1)
        text = text[:start] + random.choice(slips) + text[start + random.randrange(2) :]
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


def test_mistyped_san_is_read_or_refused_as_python_chess_does():
    random, twins = Random(0), Twins("r3k3/1P6/8/3pP3/8/1N3N2/4P3/RN2K2R w KQq d6 0 1")
    moves, slips = list(twins.ours.legal_moves), [*"NBRQKPnbrqkp=+#-xadhi0189O é\0", "", ""]
    for _ in range(6000):
        san = random.choice([twins.ours.san, twins.ours.lan, twins.ours.uci])(random.choice(moves))
        twins.agree("parse_san", mistyped(random, san, slips))


def test_a_subclass_of_str_is_read_like_any_text():
    text = type("Text", (str,), {})
    assert chess.Board().parse_san(text("e4")) == chess.Move.from_uci(text("e2e4"))
    padded = type("Padded", (str,), {"__len__": lambda self: 4})
    with pytest.raises(chess.InvalidMoveError):
        chess.Move.from_uci(padded("e"))


@pytest.mark.parametrize("mask", [0, 1, 2**63, 2**64 - 1, 2**64, 3**50, -1, -(3**30), True])
def test_a_number_that_is_no_bitboard_is_shifted_and_scanned_as_in_python_chess(mask):
    for name in "lsb", "msb", "shift_up", "shift_down", "shift_right", "shift_up_left":
        assert getattr(chess, name)(mask) == getattr(peer, name)(mask), name
    assert chess.shift_down_left(mask) == peer.shift_down_left(mask) & chess.BB_ALL


@pytest.mark.parametrize("index", [-65, -1, 7, 64, 2**70, None])
def test_an_index_out_of_range_is_treated_as_in_python_chess(index):
    for name in "square_name", "file_name", "rank_name":
        assert answer(getattr(chess, name), index) == answer(getattr(peer, name), index)
    assert answer(chess.ray, index, index) == answer(peer.ray, index, index)


def test_null_moves_repeat_a_position_at_every_second_ply():
    twins = Twins()
    twins.agree("push_san", "e4")
    for _ in range(8):
        twins.agree("push", chess.Move.null())
        for count in range(7):
            twins.agree("is_repetition", count)
        twins.agree("is_fivefold_repetition outcome can_claim_threefold_repetition")
    assert twins.ours.is_fivefold_repetition()


@pytest.mark.parametrize("laps", [1, 2, 3])
def test_a_position_returns_after_a_long_way_round(laps):
    """Each lap is 28 plies, so the second is past the few that are looked through one by one."""
    twins = Twins("7k/8/8/8/8/8/P7/K7 b")
    twins.agree("push_uci", "h8h7")
    twins.agree("push_uci", "a2a3")
    white, black = [f"{file}1" for file in "abcdefghgfedcba"], ["h7", "h8"] * 8
    for _ in range(laps):
        for step in range(14):
            twins.agree("push_uci", black[step] + black[step + 1])
            twins.agree("push_uci", white[step] + white[step + 1])
    assert (twins.ours.is_repetition(laps + 1), twins.ours.is_repetition(laps + 2)) == (True, False)
    twins.agree("pop")
    twins.agree("can_claim_threefold_repetition")


def test_assigning_the_turn_repeats_a_position_at_every_ply():
    board = chess.Board()
    for plies in range(1, 5):
        board.push(chess.Move.null())
        board.turn = chess.WHITE
        assert (board.is_repetition(plies + 1), board.is_repetition(plies + 2)) == (True, False)


def test_setting_the_clock_back_hides_no_repetition():
    twins = Twins()
    for san in ["Nf3", "Nf6", "Ng1", "Ng8"] * 4:
        twins.agree("push_san", san)
        twins.assign("halfmove_clock", 0)
        twins.agree("is_repetition can_claim_threefold_repetition outcome")
    assert twins.ours.is_fivefold_repetition()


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
