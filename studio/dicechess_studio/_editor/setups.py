"""Converts between a position and its *setup*: the game, pieces, rights and dice in the editor.

While it is being edited, a setup may be invalid (two white kings, say), or may have a castling
right or en passant target that is impossible on its board. The engine's parser decides both. An
impossible right or target is saved only if the setup lists it as ``void``, which means that the
scenario is about it.
"""

import re
from collections.abc import Collection

from dicechess import (
    PIECE_LETTERS,
    DiceChessError,
    Position,
    dfen_fields,
    dfen_warnings,
    parse_square,
    square_name,
)
from dicechess.algebraic import pieces_of
from dicechess.classic import Board, Status, tidy_fen
from dicechess_scenarios._variants import (
    DEFAULT_VARIANT,
    VARIANTS,
    dfen_with_dropped_rights,
    linked_variant,
    playable_board,
)

from .requests import Json, RefusalError, field, texts
from .rights import held_rights, offered_rights, one_for_each_wing

_FILES = "abcdefgh"
_PIECES = [letter for white in PIECE_LETTERS if white for letter in (white, white.lower())]
_MAX_TARGETS = 3


def variant_in(body: Json) -> str:
    variant = field(body, "variant", str, DEFAULT_VARIANT)
    if variant not in VARIANTS:
        raise RefusalError(f"variant must be {' or '.join(VARIANTS)}")
    return variant


def setup_of(position: Position, variant: str, written: str | None = None) -> Json:
    """Given the FEN as it was `written`, keep the rights and targets that parsing dropped."""
    rights, targets = _dropped(position, written) if written else ([], [])
    return {
        "variant": variant,
        "pieces": pieces_of(position),
        "side": "w" if position.side_to_move else "b",
        "castling": held_rights(position) + rights,
        "enPassant": [square_name(square) for square in position.en_passant_targets] + targets,
        "clock": position.halfmove_clock,
        "number": position.fullmove_number,
        "dice": list(position.dice),
    } | ({"void": rights + targets} if rights or targets else {})


def _dropped(position: Position, written: str) -> tuple[list[str], list[str]]:
    requested, kept = dfen_fields(written), dfen_fields(position.dfen())
    held = [*kept.castling, *held_rights(position), "-"]
    targets = re.findall("[a-h][36]", requested.en_passant)
    return (
        [right for right in requested.castling if right not in held],
        [target for target in targets if target not in kept.en_passant],
    )


def read_text(text: str, variant: str, void: Collection[str] = ()) -> Json:
    """A DFEN or a classical FEN as a setup, with a warning for whatever parsing dropped.

    The rights and targets in `void` are kept instead, if the text still has them.
    """
    variant = linked_variant(text) or variant
    game = VARIANTS[variant]
    text = game.tidy(text)
    position = game.position(text)
    setup = setup_of(position, variant, text if void else None)
    unwanted = [item for item in setup.get("void", ()) if item not in void]
    for name in {"castling", "enPassant", "void"} & setup.keys():
        setup[name] = [item for item in setup[name] if item not in unwanted]
    is_all_kept = "void" in setup and not unwanted
    if not setup.get("void"):
        setup.pop("void", None)
    warnings = [] if is_all_kept else dfen_warnings(text, chess960=game.chess960)
    return {"setup": setup, "warnings": warnings}


def read_setup(setup: Json) -> Position:
    """Convert a setup to a position. Raises DiceChessError if it is invalid."""
    game = VARIANTS[variant_in(setup)]
    placement, rights = _placement(field(setup, "pieces", dict)), texts(setup, "castling")
    if game.chess960:
        rights = one_for_each_wing(game.position(f"{placement} w - -"), rights)
    fields = (
        placement,
        field(setup, "side", str),
        "".join(rights) or "-",
        "".join(texts(setup, "enPassant")) or "-",
        field(setup, "clock", int, 0),
        field(setup, "number", int, 1),
    )
    position = game.position(" ".join(map(str, fields)))
    if not game.has_dice:
        return game.position(tidy_fen(position.fen()))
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
    claimed = Position.from_dfen(f"{position.placement()} {side} - {''.join(targets)}")
    possible = {square_name(square) for square in claimed.en_passant_targets}
    if not VARIANTS[variant].has_dice:
        possible = chosen | {square for square in possible if _was_just_passed(position, square)}
    return offered_rights(position) | {
        "targets": targets,
        "enPassant": sorted(chosen if len(chosen) >= _MAX_TARGETS else possible),
    }


def _was_just_passed(position: Position, square: str) -> bool:
    board = Board(f"{position.placement()} {'w' if position.side_to_move else 'b'} - {square} 0 1")
    return not board.status() & Status.INVALID_EP_SQUARE


def unfinished(position: Position, variant: str) -> str | None:
    """Why a scenario about moves cannot use this position yet, or None if it can."""
    if VARIANTS[variant].has_dice:
        return None if position.dice else "choose the dice first"
    try:
        playable_board(position)
    except DiceChessError as error:
        return error.cause
    return None


def position_fields(setup: Json, needs_dice: bool) -> Json:
    """A setup as a scenario's fields. None omits a field."""
    position, variant = read_setup(setup), variant_in(setup)
    game = VARIANTS[variant]
    if (needs_dice or not game.has_dice) and (reason := unfinished(position, variant)):
        raise RefusalError(reason, 422)
    return {
        "variant": None if game.is_default else variant,
        "fen": dfen_fields(written_dfen(position, setup)).fen(),
        "dice": list(position.dice) or None,
    }


def written_dfen(position: Position, setup: Json) -> str:
    """The position's DFEN, with the void rights and targets of its setup."""
    void = texts(setup, "void")
    if not void:
        return position.dfen()
    fields = dfen_fields(position.fen())
    rights, targets = (
        "".join(item for item in texts(setup, name) if item in void)
        for name in ("castling", "enPassant")
    )
    requested = fields._replace(
        castling=fields.castling + rights, en_passant=fields.en_passant + targets
    )
    return dfen_with_dropped_rights(position, requested.fen())
