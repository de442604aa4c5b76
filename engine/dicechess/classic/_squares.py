"""Squares by name, and their files and ranks."""

from dicechess._core import geometry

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
    "RANK_NAMES",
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
