import pytest

from dicechess import BLACK, PAWN, WHITE, DfenError
from dicechess.testing import bb, board, explain_bitboards, sq, squares


def test_a_board_is_drawn_with_dots_or_dashes_and_any_spacing():
    position = board(
        """
        ----k---
        - - - - - - - -
        ........ ........
        . . . P . . . .
        ........
        . . . . . P . .
        ....K..R
        """,
        side_to_move=BLACK,
        castling="K",
        en_passant="d3",
        dice=[PAWN],
    )
    assert position.dfen() == "4k3/8/8/8/3P4/8/5P2/4K2R b K d3 0 1 p"
    assert position.pieces(PAWN, WHITE) == squares("d4", "f2")


def test_a_drawing_with_a_square_missing_is_refused():
    with pytest.raises(DfenError, match="63 marks"):
        board("." * 63)


def test_squares_have_names():
    assert (sq("a1"), sq("e4"), sq("h8")) == (0, 28, 63)
    assert bb("e4") == 1 << 28
    assert repr(bb("f5") | bb("d3")) == "squares('d3', 'f5')"


def test_different_bitboards_are_drawn_with_the_difference_marked():
    lines = explain_bitboards(int(squares("a8", "b8")), squares("b8", "c8"))
    assert lines[2] == "8  x x . . . . . .    8  . x x . . . . .    8  L . R . . . . ."
    assert lines[-2:] == ["L, only on the left: a8", "R, only on the right: c8"]


def test_plain_integers_are_left_to_pytest():
    assert explain_bitboards(1, 2) is None
