"""A board drawn in chess symbols."""

from dicechess.classic._piece import UNICODE_PIECE_SYMBOLS, Color
from dicechess.classic._placement import BoardPlacement


def in_symbols(
    board: BoardPlacement, inverted: bool, borders: bool, empty: str, orientation: Color
) -> str:
    step = 1 if orientation else -1
    letters = BoardPlacement.__str__(board)[::step]
    lines = (letters.swapcase() if inverted else letters).splitlines()
    symbols = UNICODE_PIECE_SYMBOLS | {".": empty}
    rows = [[symbols[letter] for letter in line[::2]] for line in lines]
    if not borders:
        return "\n".join(map(" ".join, rows))
    rule = "  " + "-" * 17
    lines = [rule]
    for rank, row in zip("87654321"[::step], rows, strict=True):
        lines += [f"{rank} |{'|'.join(row)}|", rule]
    return "\n".join([*lines, "   " + " ".join("abcdefgh"[::step])])
