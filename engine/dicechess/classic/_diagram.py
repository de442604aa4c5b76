"""A board drawn in text."""

from collections.abc import Callable

from dicechess.classic._piece import Color, Piece
from dicechess.classic._placement import BoardPlacement


def _rows(board: BoardPlacement, mark: Callable[[Piece], str], empty: str) -> list[list[str]]:
    """The eighth rank first."""
    marks = [mark(piece) if (piece := board.piece_at(square)) else empty for square in range(64)]
    return [marks[start : start + 8] for start in range(56, -1, -8)]


def in_letters(board: BoardPlacement) -> str:
    return "\n".join(map(" ".join, _rows(board, Piece.symbol, ".")))


def in_symbols(
    board: BoardPlacement, inverted: bool, borders: bool, empty: str, orientation: Color
) -> str:
    step = 1 if orientation else -1
    rows = _rows(board, lambda piece: piece.unicode_symbol(invert_color=inverted), empty)
    rows = [row[::step] for row in rows[::step]]
    if not borders:
        return "\n".join(map(" ".join, rows))
    rule = "  " + "-" * 17
    lines = [rule]
    for rank, row in zip("87654321"[::step], rows, strict=True):
        lines += [f"{rank} |{'|'.join(row)}|", rule]
    return "\n".join([*lines, "   " + " ".join("abcdefgh"[::step])])
