"""Squares by name, and their files, ranks and distances."""

from dicechess._core import geometry
from dicechess._errors import quoted
from dicechess.classic._geometry import (
    square_distance,
    square_knight_distance,
    square_manhattan_distance,
)

# fmt: off
__all__ = [  # noqa: RUF022
    "File", "Rank",
    "Square", "SQUARES", "A1", "B1", "C1", "D1", "E1", "F1", "G1", "H1", "A2", "B2", "C2", "D2",
    "E2", "F2", "G2", "H2", "A3", "B3", "C3", "D3", "E3", "F3", "G3", "H3", "A4", "B4", "C4", "D4",
    "E4", "F4", "G4", "H4", "A5", "B5", "C5", "D5", "E5", "F5", "G5", "H5", "A6", "B6", "C6", "D6",
    "E6", "F6", "G6", "H6", "A7", "B7", "C7", "D7", "E7", "F7", "G7", "H7", "A8", "B8", "C8", "D8",
    "E8", "F8", "G8", "H8", "SQUARES_MIRRORED", "SQUARES_180", "SQUARE_NAMES", "FILES", "RANKS",
    "FILE_A", "FILE_B", "FILE_C", "FILE_D", "FILE_E", "FILE_F", "FILE_G", "FILE_H", "RANK_1",
    "RANK_2", "RANK_3", "RANK_4", "RANK_5", "RANK_6", "RANK_7", "RANK_8", "FILE_NAMES",
    "RANK_NAMES", "square", "square_file", "square_rank", "square_name", "parse_square",
    "file_name", "rank_name", "parse_file", "parse_rank", "square_mirror", "square_distance",
    "square_manhattan_distance", "square_knight_distance",
]
# fmt: on

Square = int
File = int
Rank = int

SQUARES = list(range(64))
A1, B1, C1, D1, E1, F1, G1, H1 = SQUARES[0:8]
A2, B2, C2, D2, E2, F2, G2, H2 = SQUARES[8:16]
A3, B3, C3, D3, E3, F3, G3, H3 = SQUARES[16:24]
A4, B4, C4, D4, E4, F4, G4, H4 = SQUARES[24:32]
A5, B5, C5, D5, E5, F5, G5, H5 = SQUARES[32:40]
A6, B6, C6, D6, E6, F6, G6, H6 = SQUARES[40:48]
A7, B7, C7, D7, E7, F7, G7, H7 = SQUARES[48:56]
A8, B8, C8, D8, E8, F8, G8, H8 = SQUARES[56:64]
SQUARES_MIRRORED = [square ^ 56 for square in SQUARES]
SQUARES_180 = SQUARES_MIRRORED  # its name in python-chess 1
SQUARE_NAMES = list(geometry.SQUARE_NAMES)

FILES = list(range(8))
RANKS = list(range(8))
FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H = FILES
RANK_1, RANK_2, RANK_3, RANK_4, RANK_5, RANK_6, RANK_7, RANK_8 = RANKS
FILE_NAMES = list("abcdefgh")
RANK_NAMES = list("12345678")

_SQUARES_BY_NAME = dict(zip(SQUARE_NAMES, SQUARES, strict=True))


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
    if name not in _SQUARES_BY_NAME:
        raise ValueError(f"{quoted(name)} is not a square: squares are a1 to h8")
    return _SQUARES_BY_NAME[name]


def file_name(file: int) -> str:
    return FILE_NAMES[file]


def rank_name(rank: int) -> str:
    return RANK_NAMES[rank]


def parse_file(name: str) -> int:
    return FILE_NAMES.index(name)


def parse_rank(name: str) -> int:
    return RANK_NAMES.index(name)


def square_mirror(square: Square) -> Square:
    """The same file, seen from the other side: e2 for e7."""
    return square ^ 56
