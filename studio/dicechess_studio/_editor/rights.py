"""Castling rights as the editor's checkboxes.

In Chess960 a box is named by its rook's file, since what ``K`` means changes as rooks are put down.
"""

from dicechess import DiceChessError, Position, color_name, square_name

from .requests import Json

_USUAL = {"K": "White O-O", "Q": "White O-O-O", "k": "Black O-O", "q": "Black O-O-O"}


def held_rights(position: Position) -> list[str]:
    if not position.chess960:
        return list(position.castling_rights)
    return [_file_letter(square) for square in position.castling_rooks]


def offered_rights(position: Position) -> Json:
    """The `rights` to show, and in `castling` those that are possible on this board.

    Rights of one `wing` exclude each other.
    """
    if not position.chess960:
        return {
            "rights": [{"value": r, "label": label, "wing": r} for r, label in _USUAL.items()],
            "castling": list(
                Position.from_dfen(f"{position.placement()} w KQkq -").castling_rights
            ),
        }
    pieces = position.piece_map()
    kings = {piece: square for square, piece in pieces.items() if piece in "Kk"}
    rights = [
        _right(square, kings["K" if piece == "R" else "k"])
        for square, piece in sorted(pieces.items())
        if piece in "Rr" and _may_castle(position, square)
    ]
    return {"rights": rights, "castling": [right["value"] for right in rights]}


def one_for_each_wing(position: Position, requested: list[str]) -> list[str]:
    """Keep the first right on each side of the king. Moving the king can put two on one side."""
    wings = {right["value"]: right["wing"] for right in offered_rights(position)["rights"]}
    return list({wings.get(right, right): right for right in reversed(requested)}.values())


def _right(rook: int, king: int) -> Json:
    colour = color_name(rook < 8)
    return {
        "value": _file_letter(rook),
        "label": f"{colour} rook {square_name(rook)}",
        "wing": f"{colour} {'h' if rook > king else 'a'}",
    }


def _may_castle(position: Position, rook: int) -> bool:
    try:
        claim = f"{position.placement()} w {_file_letter(rook)} -"
        return rook in Position.from_dfen(claim, chess960=True).castling_rooks
    except DiceChessError:
        return False


def _file_letter(rook: int) -> str:
    file = square_name(rook)[0]
    return file.upper() if rook < 8 else file
