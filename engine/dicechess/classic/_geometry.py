# cython: binding=False, embedsignature=True, embedsignature.format=clinic
# cython: boundscheck=True, wraparound=True
"""The functions on squares and bitboards.

Most cost less than calling them does. So they are compiled as plain built-in functions, which
have the cheapest call. They index lists with what users give them, so they keep Python's checks.
"""

from collections.abc import Iterator

from dicechess._core import attacks, bits, geometry
from dicechess._core.codes import BISHOP, QUEEN, ROOK
from dicechess._core.geometry import ALL, FILE_A, Bitboard, Square
from dicechess._errors import quoted
from dicechess.classic import _attributes, _lines, _move, _square_set
from dicechess.classic._bitboards import BB_FILES, BB_RAYS
from dicechess.classic._squares import FILE_NAMES, RANK_NAMES, SQUARE_NAMES, File, Rank

# fmt: off
__all__ = [  # noqa: RUF022
    "square", "square_file", "square_rank", "square_name", "parse_square", "file_name", "rank_name",
    "parse_file", "parse_rank", "square_mirror", "square_distance", "square_manhattan_distance",
    "square_knight_distance", "lsb", "msb", "popcount", "scan_forward", "scan_reversed", "ray",
    "between", "bishop_attacks", "rook_attacks", "queen_attacks", "flip_vertical",
    "flip_horizontal", "flip_diagonal", "flip_anti_diagonal", "shift_up", "shift_down",
    "shift_right", "shift_left", "shift_2_up", "shift_2_down", "shift_2_right", "shift_2_left",
    "shift_up_left", "shift_up_right", "shift_down_left", "shift_down_right",
]
# fmt: on

BIT = geometry.BIT
BETWEEN = _lines.BETWEEN

_FILES_BY_NAME = dict(zip(FILE_NAMES, range(8), strict=True))
_RANKS_BY_NAME = dict(zip(RANK_NAMES, range(8), strict=True))
_FILES_A_TO_F, _FILES_A_TO_G = sum(BB_FILES[:6]), sum(BB_FILES[:7])
_FILES_B_TO_H, _FILES_C_TO_H = sum(BB_FILES[1:]), sum(BB_FILES[2:])


def _off_diagonal(size: int) -> Bitboard:
    """The lower right quarter of each block that is twice the size across."""
    return sum([BIT[square] for square in range(64) if square & size and not square >> 3 & size])


_QUARTERS = [_off_diagonal(BIT[level]) for level in range(3)]


# Squares


def square(file_index: File, rank_index: Rank) -> Square:
    """Files and ranks count from 0."""
    return 8 * rank_index + file_index


def square_file(square: Square) -> File:
    return square & 7


def square_rank(square: Square) -> Rank:
    return square >> 3


def square_name(square: Square) -> str:
    return SQUARE_NAMES[square]


def parse_square(name: str) -> Square:
    """``"e4"`` is ``E4``. Raises ``ValueError``."""
    text = _move.plain(name) if isinstance(name, str) else ""
    found = _move.square_at(text, 0) if len(text) == 2 else _move.NO_SQUARE
    if found == _move.NO_SQUARE:
        raise ValueError(f"{quoted(name)} is not a square: squares are a1 to h8")
    return found


def file_name(file: int) -> str:
    return FILE_NAMES[file]


def rank_name(rank: int) -> str:
    return RANK_NAMES[rank]


def parse_file(name: str) -> int:
    return _number(_FILES_BY_NAME, name, "a file: files are a to h")


def parse_rank(name: str) -> int:
    return _number(_RANKS_BY_NAME, name, "a rank: ranks are 1 to 8")


def _number(numbers: dict[str, int], name: str, wanted: str) -> int:
    number = numbers.get(name)
    if number is None:
        raise ValueError(f"{quoted(name)} is not {wanted}")
    return number


def square_mirror(square: Square) -> Square:
    """The same file, seen from the other side: e2 for e7."""
    return square ^ 56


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


# Bitboards. C's arithmetic serves a machine word, and Python's serves anything else.

popcount = int.bit_count


def lsb(bb: Bitboard) -> Square:
    """The lowest square of a bitboard that is not empty."""
    if word := bits.as_word(bb):
        return bits.lsb(word)
    return (bb & -bb).bit_length() - 1


def msb(bb: Bitboard) -> Square:
    """The highest square of a bitboard that is not empty."""
    if word := bits.as_word(bb):
        return bits.msb(word)
    return bb.bit_length() - 1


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


def ray(a: Square, b: Square) -> Bitboard:
    """The whole rank, file or diagonal through two squares, or nothing."""
    return BB_RAYS[a][b]


def between(a: Square, b: Square) -> Bitboard:
    """The squares between two on one line, without the ends."""
    return BETWEEN[64 * _attributes.checked_square(a) + _attributes.checked_square(b)]


def bishop_attacks(square: Square, occupied: Bitboard) -> Bitboard:
    return _slide(BISHOP, square, occupied)


def rook_attacks(square: Square, occupied: Bitboard) -> Bitboard:
    return _slide(ROOK, square, occupied)


def queen_attacks(square: Square, occupied: Bitboard) -> Bitboard:
    return _slide(QUEEN, square, occupied)


def _slide(kind: int, square: Square, occupied: Bitboard) -> Bitboard:
    return attacks.of_piece(kind, _attributes.checked_square(square), bits.low_word(int(occupied)))


def shift_up(b: Bitboard) -> Bitboard:
    return _raised(b, 8, ALL)


def shift_down(b: Bitboard) -> Bitboard:
    return b >> 8


def shift_right(b: Bitboard) -> Bitboard:
    return _raised(b, 1, _FILES_B_TO_H)


def shift_left(b: Bitboard) -> Bitboard:
    return _lowered(b, 1, _FILES_A_TO_G)


def shift_2_up(b: Bitboard) -> Bitboard:
    return _raised(b, 16, ALL)


def shift_2_down(b: Bitboard) -> Bitboard:
    return b >> 16


def shift_2_right(b: Bitboard) -> Bitboard:
    return _raised(b, 2, _FILES_C_TO_H)


def shift_2_left(b: Bitboard) -> Bitboard:
    return _lowered(b, 2, _FILES_A_TO_F)


def shift_up_left(b: Bitboard) -> Bitboard:
    return _raised(b, 7, _FILES_A_TO_G)


def shift_up_right(b: Bitboard) -> Bitboard:
    return _raised(b, 9, _FILES_B_TO_H)


def shift_down_left(b: Bitboard) -> Bitboard:
    return _lowered(b, 9, _FILES_A_TO_G)


def shift_down_right(b: Bitboard) -> Bitboard:
    return _lowered(b, 7, _FILES_B_TO_H)


def _raised(b: Bitboard, places: int, kept: Bitboard) -> Bitboard:
    if type(b) is int:  # its bits past the low word cannot reach the board
        return bits.low_word(b) << places & kept
    return b << places & kept


def _lowered(b: Bitboard, places: int, kept: Bitboard) -> Bitboard:
    if word := bits.as_word(b):
        return word >> places & kept
    return b >> places & kept
