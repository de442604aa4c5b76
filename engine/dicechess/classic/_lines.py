"""What pawns attack, where sliders could, and the lines that join two squares."""

from dicechess._core import attacks
from dicechess._core.geometry import ALL, BIT, Bitboard, squares_of

# Indexed by 64 * colour + square.
PAWN_ATTACKS = [
    attacks.walk_rays(square, ALL, ((-1, up), (1, up))) for up in (-1, 1) for square in range(64)
]

# On an empty board, by square.
ROOK_RAYS = [attacks.walk_rays(square, 0, attacks.STRAIGHT) for square in range(64)]
BISHOP_RAYS = [attacks.walk_rays(square, 0, attacks.DIAGONAL) for square in range(64)]


def _join_squares() -> tuple[list[Bitboard], list[Bitboard]]:
    lines, betweens = [0] * 4096, [0] * 4096
    for start in range(64):
        for across, up in attacks.STRAIGHT + attacks.DIAGONAL:
            ray = attacks.walk_rays(start, 0, ((across, up),))
            line = ray | BIT[start] | attacks.walk_rays(start, 0, ((-across, -up),))
            for end in squares_of(ray):
                lines[64 * start + end] = line
                up_to_end = attacks.walk_rays(start, BIT[end], ((across, up),))
                betweens[64 * start + end] = up_to_end ^ BIT[end]
    return lines, betweens


# Indexed by 64 * square + square, and empty unless the two share a rank, file or diagonal.
# A line runs from edge to edge. The squares between leave out both ends.
LINES, BETWEEN = _join_squares()
