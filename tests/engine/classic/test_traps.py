"""Positions that have broken other libraries."""

import pytest

import dicechess.classic as chess


def drawn(diagram, rest="w - -"):
    board = chess.Board(None)
    for index, symbol in enumerate(diagram.split()):
        if symbol != ".":
            board.set_piece_at(chess.square_mirror(index), chess.Piece.from_symbol(symbol))
    return chess.Board(f"{board.board_fen()} {rest}")


def played(board, moves):
    for san in moves.split():
        board.push_san(san)
    return board


def ucis(moves):
    return [move.uci() for move in moves]


def test_en_passant_may_not_expose_the_king_along_a_rank():
    board = drawn(
        """
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        K . . P p . . r
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        """,
        "w - e6",
    )
    assert ucis(board.generate_pseudo_legal_ep()) == ["d5e6"]
    assert "d5e6" not in ucis(board.legal_moves)
    assert not board.is_legal(chess.Move(chess.D5, chess.E6))
    assert board.fen().split()[3] == "-"


def test_en_passant_may_take_the_pawn_that_gives_check():
    board = chess.Board("4k3/8/8/3pP3/4K3/8/8/8 w - d6")
    assert board.is_check()
    assert "e5d6" in ucis(board.legal_moves)


@pytest.mark.parametrize("beside", ["3P4", "3Pn3", "3PP3"])
def test_an_en_passant_square_with_no_pawn_to_take_gives_no_capture(beside):
    board = chess.Board(f"4k3/8/8/{beside}/8/8/8/4K3 w - e6")
    assert "d5e6" not in ucis(board.pseudo_legal_moves) + ucis(board.legal_moves)
    assert not board.is_legal(chess.Move(chess.D5, chess.E6))
    assert board.status() == chess.Status.INVALID_EP_SQUARE


@pytest.mark.parametrize("first_rank", ["4K3", "N3K2B", "r3K2r", "1R2K1R1", "R2K3R"])
def test_castling_rights_with_no_rook_or_king_at_home_are_worth_nothing(first_rank):
    board = chess.Board(f"4k3/8/8/8/8/8/8/{first_rank} w KQ -")
    assert ucis(board.generate_castling_moves()) == []
    assert board.fen().split()[2] == "-"
    assert board.status() & chess.Status.INVALID_CASTLING_RIGHTS


def test_a_rook_that_arrives_in_the_corner_does_not_inherit_an_empty_right():
    board = played(chess.Board("4k3/8/8/8/8/8/7R/4K3 w K -"), "Rh1 Kd8")
    assert ucis(board.generate_castling_moves()) == []


def test_a_rook_captured_in_its_corner_takes_its_right_with_it():
    board = drawn(
        """
        r . . . k . . r
        . . . . . . . r
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . B . . . . . .
        . . . . K . . .
        """,
        "w kq -",
    )
    played(board, "Bxh8 Rxh8 Kd2")
    assert ucis(board.generate_castling_moves()) == ["e8c8"]


def test_bishops_all_on_one_colour_cannot_mate():
    board = drawn("""
        . . . . k b . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        B . . . B . . .
        . . . . . . . .
        . . B . K . . .
    """)
    assert board.outcome().termination is chess.Termination.INSUFFICIENT_MATERIAL
    board.set_piece_at(chess.C8, chess.Piece.from_symbol("b"))
    assert not board.has_insufficient_material(chess.WHITE)


def test_a_first_occurrence_with_only_a_pinned_en_passant_capturer_counts():
    board = drawn(
        """
        . . . . r . . k
        . . . p . . . .
        . . . . . . . .
        . . . . P . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . K . . N
        """,
        "b - -",
    )
    assert played(board, "d5 Ng3 Kg8 Nh1 Kh8 Ng3 Kg8 Nh1 Kh8").is_repetition(3)


def test_a_first_occurrence_with_a_legal_en_passant_capture_does_not_count():
    board = played(chess.Board("7k/3p4/8/4P3/8/8/8/4K2N b"), "d5 Ng3 Kg8 Nh1 Kh8 Ng3 Kg8 Nh1 Kh8")
    assert (board.is_repetition(2), board.is_repetition(3)) == (True, False)


def test_the_fifth_occurrence_ends_the_game_and_a_take_back_reopens_it():
    board = played(chess.Board(), "Nf3 Nf6 Ng1 Ng8 " * 4)
    assert board.outcome() == chess.Outcome(chess.Termination.FIVEFOLD_REPETITION, None)
    board.pop()
    assert board.result() == "*"


def test_mate_on_the_last_move_comes_before_the_seventy_five_move_rule():
    fen = "7k/8/6K1/8/8/8/8/R7 w - - 149 99"
    assert played(chess.Board(fen), "Ra8#").result() == "1-0"
    assert played(chess.Board(fen), "Ra7").result() == "1/2-1/2"


def test_of_two_kings_the_one_on_the_higher_square_is_kept_out_of_check():
    board = chess.Board("r3k3/8/8/8/8/8/8/K6K w")
    assert (board.is_check(), board.king(chess.WHITE)) == (False, None)
    assert board.status() == chess.Status.TOO_MANY_KINGS
    assert board.transform(chess.flip_horizontal).is_check()
