"""Boards that no game of Dice Chess reaches. Only what shows at a glance is tested."""

from collections import Counter

from dicechess import Position

_AT_THE_START = {"N": 2, "B": 2, "R": 2, "Q": 1}


def why_unreachable(position: Position) -> str | None:
    board = position.placement()
    if "K" not in board or "k" not in board:  # so a pawn on its last rank is covered too
        return "a king is missing"
    if _has_too_many(board) or _has_too_many(board.swapcase()):
        return "a side has more pieces than promotion can give it"
    return None


def _has_too_many(board: str) -> bool:
    pieces = Counter(board)
    promoted = sum(max(0, pieces[kind] - count) for kind, count in _AT_THE_START.items())
    return pieces["P"] + promoted > 8
