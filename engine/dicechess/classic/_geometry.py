"""The helpers for squares and bitboards that are worth compiling: scans, flips and distances."""

from collections.abc import Iterator

from dicechess._core import attacks, bits, geometry
from dicechess._core.geometry import FILE_A, Bitboard, Square
from dicechess.classic import _attributes, _lines, _square_set

BIT = geometry.BIT
BETWEEN = _lines.BETWEEN


def _off_diagonal(size: int) -> Bitboard:
    """The lower right quarter of each block that is twice the size across."""
    return sum([BIT[square] for square in range(64) if square & size and not square >> 3 & size])


_QUARTERS = [_off_diagonal(BIT[level]) for level in range(3)]


def scan_forward(bb: Bitboard) -> Iterator[Square]:
    """The squares of a bitboard, lowest first."""
    return iter(_square_set.members(_attributes.bitboard(bb)))


def scan_reversed(bb: Bitboard) -> Iterator[Square]:
    return reversed(_square_set.members(_attributes.bitboard(bb)))


def flip_vertical(bb: Bitboard) -> Bitboard:
    """Swap the first rank with the eighth, and so on."""
    return bits.flip(_attributes.bitboard(bb))


def flip_horizontal(bb: Bitboard) -> Bitboard:
    """Swap the a-file with the h-file, and so on."""
    squares, flipped = _attributes.bitboard(bb), 0
    for file in range(8):
        flipped |= (squares >> file & FILE_A) << 7 - file
    return flipped


def flip_diagonal(bb: Bitboard) -> Bitboard:
    """Reflect in the diagonal from a1 to h8."""
    return _transposed(_attributes.bitboard(bb))


def flip_anti_diagonal(bb: Bitboard) -> Bitboard:
    """Reflect in the diagonal from h1 to a8."""
    return bits.flip(_transposed(bits.flip(_attributes.bitboard(bb))))


def _transposed(squares: Bitboard) -> Bitboard:
    """Swap two quarters of each block of 2, 4 and 8 squares across."""
    for level in range(3):
        distance = 7 << level
        unlike = (squares ^ squares >> distance) & _QUARTERS[level]
        squares ^= unlike | unlike << distance
    return squares


def between(a: Square, b: Square) -> Bitboard:
    """The squares between two on one line, without the ends."""
    return BETWEEN[64 * _attributes.checked_square(a) + _attributes.checked_square(b)]


def square_distance(a: Square, b: Square) -> int:
    """The number of king moves between two squares."""
    return max(abs((a & 7) - (b & 7)), abs((a >> 3) - (b >> 3)))


def square_manhattan_distance(a: Square, b: Square) -> int:
    return abs((a & 7) - (b & 7)) + abs((a >> 3) - (b >> 3))


def square_knight_distance(a: Square, b: Square) -> int:
    """The number of knight moves between two squares."""
    return _jumps(BIT[_attributes.checked_square(a)], BIT[_attributes.checked_square(b)])


def _jumps(reached: Bitboard, goal: Bitboard) -> int:
    jumps = 0
    while not reached & goal:
        origins, reached = reached, 0
        while origins:
            reached |= attacks.KNIGHT_ATTACKS[bits.lsb(origins)]
            origins &= origins - 1
        jumps += 1
    return jumps
