"""Classical positions: which of them the rules can judge, and how two are compared."""

import re

from dicechess import DiceChessError, Position, color_name, dfen_fields
from dicechess.classic import BLACK, SQUARE_NAMES, WHITE, Board, Status

_DOUBLE_STEP = re.compile(r"([a-h])2(\1)4|([a-h])7(\3)5")
_UNREACHABLE = {
    Status.PAWNS_ON_BACKRANK: "a pawn stands on the first or last rank",
    Status.IMPOSSIBLE_CHECK: "no move could have given this check",
    Status.TOO_MUCH_MATERIAL: "a side has more pieces than its pawns could have brought",
}


def playable_board(position: Position) -> Board:
    """Raises ``DiceChessError`` for a position about which the rules say nothing."""
    board = Board(position.fen())
    for color in WHITE, BLACK:
        if board.king(color) is None:
            raise DiceChessError(f"{color_name(color)} has no king, which classical chess needs")
    if board.was_into_check():
        mover, other = color_name(board.turn), color_name(not board.turn)
        cause = f"{other} is in check although {mover} is to move"
        raise DiceChessError(cause, f"give {other} the move, or end the check")
    if board.ep_square is not None and board.status() & Status.INVALID_EP_SQUARE:
        target, start = SQUARE_NAMES[board.ep_square], SQUARE_NAMES[board.ep_square ^ 24]
        cause = f"no pawn can just have passed {target}, since that square or {start} is occupied"
        raise DiceChessError(cause, "write - for the en passant square")
    return board


def why_unreachable(board: Board) -> list[str]:
    """The reasons that no game can reach a position, though its moves are well defined."""
    status = board.status()
    return [why for flag, why in _UNREACHABLE.items() if status & flag]


def without_unusable_target(move: str, fen: str) -> str:
    """Drop the square that a double step passed, unless a capture there is legal.

    Programs disagree on whether to write it. Any other square is a mistake, and stays.
    """
    passed = move[0] + ("3" if move[1] == "2" else "6") if _DOUBLE_STEP.fullmatch(move) else None
    try:
        if dfen_fields(fen).en_passant == passed and not Board(fen).has_legal_en_passant():
            return fen.replace(f" {passed}", " -", 1)
    except ValueError:  # an engine's answer may be any text
        pass
    return fen
