"""Between a position and its *setup*: the pieces, boxes and dice that the editor shows.

A setup may be no position at all (two white kings, on the way to something else), and may wish for
a castling right that the board does not bear out. The engine's reader decides both.
"""

import re

from dicechess import PIECE_LETTERS, Position, parse_square, square_name

from .._requests import Json, RefusalError, field, texts

_FILES = "abcdefgh"
_PIECES = [letter for white in PIECE_LETTERS if white for letter in (white, white.lower())]
_MOST_TARGETS = 3


def setup_of(position: Position) -> Json:
    return {
        "pieces": {square_name(square): piece for square, piece in position.piece_map().items()},
        "side": "w" if position.side_to_move else "b",
        "castling": list(position.castling_rights),
        "enPassant": [square_name(square) for square in position.en_passant_targets],
        "clock": position.halfmove_clock,
        "number": position.fullmove_number,
        "dice": list(position.dice),
    }


def read_setup(setup: Json) -> Position:
    """The position that a setup shows. Raises DiceChessError if it is none."""
    fields = (
        _placement(field(setup, "pieces", dict)),
        field(setup, "side", str),
        "".join(texts(setup, "castling")) or "-",
        "".join(texts(setup, "enPassant")) or "-",
        field(setup, "clock", int, 0),
        field(setup, "number", int, 1),
    )
    position = Position.from_dfen(" ".join(map(str, fields)))
    dice = field(setup, "dice", list, [])
    return position.with_dice(dice) if dice else position


def _placement(pieces: Json) -> str:
    board = ["."] * 64
    for square, piece in pieces.items():
        if piece not in _PIECES:
            raise RefusalError("pieces must be letters from PNBRQK and pnbrqk")
        board[parse_square(square)] = piece
    ranks = "/".join("".join(board[start : start + 8]) for start in range(56, -1, -8))
    return re.sub(r"\.+", lambda run: str(len(run[0])), ranks)


def choices(position: Position) -> Json:
    """The rights and targets on offer: those that the engine keeps when all are claimed."""
    rank, side = ("6", "w") if position.side_to_move else ("3", "b")
    chosen = {square_name(square) for square in position.en_passant_targets}
    targets = sorted(chosen | {file + rank for file in _FILES})
    claimed = Position.from_dfen(f"{position.placement()} {side} KQkq {''.join(targets)}")
    founded = {square_name(square) for square in claimed.en_passant_targets}
    return {
        "castling": list(claimed.castling_rights),
        "targets": targets,
        "enPassant": sorted(chosen if len(chosen) >= _MOST_TARGETS else founded),
    }


def position_fields(position: Position) -> Json:
    """The position as a scenario's fields."""
    if not position.dice:
        raise RefusalError("choose one to three dice first", 422)
    return {"fen": position.fen(), "dice": list(position.dice)}


def mirrored_dfen(after: str, before: Position) -> str:
    """The twin of a position after a turn. Only Black's turn raises the move number."""
    fields = Position.from_dfen(after).mirrored().dfen().split()
    fields[5] = str(max(1, int(fields[5]) + (1 if before.side_to_move else -1)))
    return " ".join(fields)
