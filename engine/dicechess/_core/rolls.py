"""The 56 distinct rolls of three dice, and sets of them as bit masks."""

from itertools import combinations_with_replacement, product

ROLLS: list[tuple[int, ...]] = list(combinations_with_replacement(range(1, 7), 3))
WEIGHTS = [(1, 3, 6)[len(set(roll)) - 1] for roll in ROLLS]  # how many of the 216 throws give it

# One to three dice as a DFEN has them, in any order and in either case.
DICE_BY_LETTERS = {
    bytes(letters[face] for face in throw): tuple(sorted(throw))
    for letters in (b" PNBRQK", b" pnbrqk")
    for count in (1, 2, 3)
    for throw in product(range(1, 7), repeat=count)
}


def _rolls_by_sequence() -> list[int]:
    table = [0] * 343
    bit_of = {roll: 1 << index for index, roll in enumerate(ROLLS)}
    for throw in product(range(1, 7), repeat=3):
        bit, sequence = bit_of[tuple(sorted(throw))], 0
        for face in throw:
            sequence = 7 * sequence + face
            table[sequence] |= bit
    return table


# The rolls that can pay for a sequence of one to three dice, written as a number in base 7.
ROLLS_WITH = _rolls_by_sequence()

_TRIPLES, _PAIRS, _MIXED = (
    sum(1 << index for index, weight in enumerate(WEIGHTS) if weight == wanted)
    for wanted in (1, 3, 6)
)


def throws(rolls: int) -> int:
    """How many of the 216 throws give one of these rolls."""
    triples, pairs, mixed = rolls & _TRIPLES, rolls & _PAIRS, rolls & _MIXED
    return triples.bit_count() + 3 * pairs.bit_count() + 6 * mixed.bit_count()
