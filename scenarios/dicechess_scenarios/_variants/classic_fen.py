"""Classical positions: how people write them, and which of them the rules can judge."""

import re

from dicechess import DfenError, DiceChessError, Position, color_name
from dicechess._dfen import split_fields, split_words
from dicechess.classic import BLACK, SQUARE_NAMES, STARTING_FEN, WHITE, Board, Status

NO_DICE = "classical chess has no dice"

_WINGS_BY_FILE = str.maketrans("HAha", "KQkq")
_DOUBLE_STEP = re.compile(r"([a-h])2(\1)4|([a-h])7(\3)5")
_UNREACHABLE = {
    Status.IMPOSSIBLE_CHECK: "no move could have given this check",
    Status.TOO_MUCH_MATERIAL: "a side has more pieces than its pawns could have brought",
}


def tidy_fen(text: str) -> str:
    """Six fields from ``startpos``, or from a FEN with at least its placement and side."""
    words = split_words(text)
    if [word.lower() for word in words] == ["startpos"]:
        return STARTING_FEN
    if len(words) > 1:
        words += ["-"] * (4 - len(words))
    try:
        *fields, dice = split_fields(" ".join(words))
    except DfenError as error:
        cause = "a FEN has 2 to 6 fields" if error.hint else error.cause
        raise DfenError(cause, f"write one like {STARTING_FEN}") from None
    if dice != "-":
        raise DfenError(f"the position has a seventh field, and {NO_DICE}", "remove it")
    if re.fullmatch(r"([a-h][36],?){2,}", fields[3].lower()):
        raise DfenError("classical chess has at most one en passant square")
    fields[2] = fields[2].translate(_WINGS_BY_FILE)
    return " ".join(fields)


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


def doubts(board: Board) -> list[str]:
    """Why no game reaches a position whose moves are well defined all the same."""
    status = board.status()
    return [
        f"no game reaches this position: {why}" for f, why in _UNREACHABLE.items() if status & f
    ]


def without_idle_target(move: str, fen: str) -> str:
    """Drop the square that a double step passed, unless a capture there is legal.

    Writers of FEN disagree on whether to name it. Any other square is a mistake, and stays.
    """
    fields = fen.split()
    passed = move[0] + ("3" if move[1] == "2" else "6") if _DOUBLE_STEP.fullmatch(move) else None
    try:
        if len(fields) == 6 and fields[3] == passed and not Board(fen).has_legal_en_passant():
            return " ".join([*fields[:3], "-", *fields[4:]])
    except ValueError:  # an engine's answer may be any text
        pass
    return fen
