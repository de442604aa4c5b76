"""Seeded positions for property tests."""

import random

from dicechess import DfenError, Position
from dicechess.testing import board

# Pieces on these squares make castling, en passant and promotion common.
RARE = {"K": [4], "k": [60], "R": [0, 7], "r": [56, 63], "P": [33, 34, 49, 54], "p": [35, 26, 9]}
RARE_IN_CHESS960 = RARE | dict.fromkeys("KRN", range(8)) | dict.fromkeys("kr", range(56, 64))


def random_position(rng, most_pieces=12, chess960=False):
    rare = RARE_IN_CHESS960 if chess960 else RARE
    while True:
        cells = ["."] * 64
        for letter in "Kk" + "".join(
            rng.choices("PPPNBRRQpppnbrrq", k=rng.randint(0, most_pieces))
        ):
            likely = rare.get(letter) if rng.random() < (0.9 if chess960 else 0.6) else None
            cells[rng.choice(likely or range(64)) ^ 56] = letter
        try:
            position = board(
                "".join(cells),
                dice=rng.choices([1, 1, 2, 3, 4, 4, 5, 6, 6], k=rng.choice([1, 2, 3, 3])),
                castling="KQkq",
                en_passant="".join(file + "6" for file in "abcdefgh"),
                clock=rng.randint(0, 99),
                chess960=chess960,
            )
        except DfenError:
            continue
        return position if rng.random() < 0.5 else position.mirrored()


def random_positions(count, seed, most_pieces=12, chess960=False):
    rng = random.Random(seed)
    return [random_position(rng, most_pieces, chess960) for _ in range(count)]


def start(dice):
    return Position.from_dfen(f"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 {dice}")


def ucis(moves):
    return sorted(move.uci() for move in moves)
