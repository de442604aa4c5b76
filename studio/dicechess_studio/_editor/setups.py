"""Between a position and its *setup*: the game, pieces, boxes and dice that the editor shows.

A setup may be no position at all (two white kings, on the way to something else), and may wish for
a castling right that the board does not bear out. The engine's reader decides both.
"""

import re

from dicechess import (
    PIECE_LETTERS,
    DiceChessError,
    Position,
    dfen_fields,
    dfen_warnings,
    parse_square,
    square_name,
)
from dicechess.classic import Board, Status, tidy_fen
from dicechess_scenarios._variants import DEFAULT_VARIANT, VARIANTS, playable_board

from .requests import Json, RefusalError, field, texts

_FILES = "abcdefgh"
_PIECES = [letter for white in PIECE_LETTERS if white for letter in (white, white.lower())]
_MOST_TARGETS = 3


def variant_in(body: Json) -> str:
    variant = field(body, "variant", str, DEFAULT_VARIANT)
    if variant not in VARIANTS:
        raise RefusalError(f"variant must be {' or '.join(VARIANTS)}")
    return variant


def pieces_of(position: Position) -> dict[str, str]:
    return {square_name(square): piece for square, piece in position.piece_map().items()}


def setup_of(position: Position, variant: str) -> Json:
    return {
        "variant": variant,
        "pieces": pieces_of(position),
        "side": "w" if position.side_to_move else "b",
        "castling": list(position.castling_rights),
        "enPassant": [square_name(square) for square in position.en_passant_targets],
        "clock": position.halfmove_clock,
        "number": position.fullmove_number,
        "dice": list(position.dice),
    }


def read_text(text: str, variant: str) -> Json:
    """A DFEN or a classical FEN as a setup, with a warning for all that reading dropped."""
    text = VARIANTS[variant].tidy(text)
    return {"setup": setup_of(Position.from_dfen(text), variant), "warnings": dfen_warnings(text)}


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
    if not VARIANTS[variant_in(setup)].has_dice:
        return Position.from_dfen(tidy_fen(position.fen()))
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


def choices(position: Position, variant: str) -> Json:
    """The rights and targets on offer: those that the engine keeps when all are claimed."""
    rank, side = ("6", "w") if position.side_to_move else ("3", "b")
    chosen = {square_name(square) for square in position.en_passant_targets}
    targets = sorted(chosen | {file + rank for file in _FILES})
    claimed = Position.from_dfen(f"{position.placement()} {side} KQkq {''.join(targets)}")
    founded = {square_name(square) for square in claimed.en_passant_targets}
    if not VARIANTS[variant].has_dice:
        founded = chosen | {square for square in founded if _was_just_passed(position, square)}
    return {
        "castling": list(claimed.castling_rights),
        "targets": targets,
        "enPassant": sorted(chosen if len(chosen) >= _MOST_TARGETS else founded),
    }


def _was_just_passed(position: Position, square: str) -> bool:
    board = Board(f"{position.placement()} {'w' if position.side_to_move else 'b'} - {square} 0 1")
    return not board.status() & Status.INVALID_EP_SQUARE


def unfinished(position: Position, variant: str) -> str | None:
    """Why no scenario can be about this position yet, if none can."""
    if VARIANTS[variant].has_dice:
        return None if position.dice else "choose one to three dice first"
    try:
        playable_board(position)
    except DiceChessError as error:
        return error.cause
    return None


def position_fields(setup: Json) -> Json:
    """A setup as a scenario's fields. None leaves a field out."""
    position, variant = read_setup(setup), variant_in(setup)
    if reason := unfinished(position, variant):
        raise RefusalError(reason, 422)
    return {
        "variant": None if VARIANTS[variant].is_default else variant,
        "fen": position.fen(),
        "dice": list(position.dice) or None,
    }


def mirrored_dfen(after: str, before: Position) -> str:
    """The twin of a position after a turn. Only Black's turn raises the move number."""
    fields = dfen_fields(Position.from_dfen(after).mirrored().dfen())
    number = max(1, int(fields.number) + (1 if before.side_to_move else -1))
    return fields._replace(number=str(number)).dfen()
