"""Squares and sets of squares. Bit 0 of a bitboard is a1, bit 7 is h1 and bit 63 is h8."""

Square = int
Bitboard = int

BIT = [1 << square for square in range(64)]
ALL = (1 << 64) - 1

FILES = [sum(BIT[file::8]) for file in range(8)]
RANKS = [sum(BIT[8 * rank : 8 * rank + 8]) for rank in range(8)]
FILE_A, FILE_H = FILES[0], FILES[7]
RANK_1, RANK_2, RANK_3, RANK_4, RANK_5, RANK_6, RANK_7, RANK_8 = RANKS

A1, B1, C1, D1, E1, F1, G1, H1 = range(8)
E8 = 60
SQUARE_NAMES = [file + rank for rank in "12345678" for file in "abcdefgh"]


def squares_of(bitboard: Bitboard) -> list[Square]:
    """The squares of a bitboard, lowest first."""
    squares = []
    while bitboard:
        lowest = bitboard & -bitboard
        squares.append(lowest.bit_length() - 1)
        bitboard ^= lowest
    return squares
