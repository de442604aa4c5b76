import pytest

from dicechess import KING, KNIGHT, QUEEN
from dicechess._core import attacks
from dicechess._core.geometry import FILES, RANKS
from dicechess.testing import bitboard, sq, squares


def test_a_knight_in_the_corner_does_not_wrap_round_the_board():
    assert attacks.of_piece(KNIGHT, sq("h1"), 0) == squares("f2", "g3")


def test_a_king_on_the_edge_has_five_squares():
    assert attacks.of_piece(KING, sq("a5"), 0) == squares("a4", "a6", "b4", "b5", "b6")


def test_a_queen_stops_on_the_first_piece_of_each_ray():
    assert attacks.of_piece(QUEEN, sq("d4"), squares("d6", "f4", "b2", "c5")) == bitboard("""
        . . . . . . . x
        . . . . . . x .
        . . . x . x . .
        . . x x x . . .
        x x x . x x . .
        . . x x x . . .
        . x . x . x . .
        . . . x . . x .
    """)


@pytest.mark.parametrize(
    ("lookup", "directions"),
    [(attacks.rook, attacks.STRAIGHT), (attacks.bishop, attacks.DIAGONAL)],
    ids=["rook", "bishop"],
)
def test_magic_lookups_equal_the_ray_walker_for_every_set_of_blockers(lookup, directions):
    for square in range(64):
        rim = (FILES[0] | FILES[7]) & ~FILES[square % 8] | (RANKS[0] | RANKS[7]) & ~RANKS[
            square // 8
        ]
        mask = attacks.walk_rays(square, 0, directions) & ~rim
        blockers = 0
        while True:
            assert lookup(square, blockers) == attacks.walk_rays(square, blockers, directions)
            blockers = (blockers - mask) & mask
            if not blockers:
                break
