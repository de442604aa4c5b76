"""Positions that a game cannot reach. Only what shows at a glance is tested."""

from collections import Counter
from collections.abc import Collection

from dicechess import Position, dfen_fields

from .._base import counted
from .._faults import NEEDS, board_of, plain_answers

_AT_THE_START = {"N": 2, "B": 2, "R": 2, "Q": 1}
_CHECK = {*NEEDS["checkmate-and-stalemate"], "one-move-a-turn"}


def why_impossible(position: Position, differences: Collection[str], dice: int) -> str | None:
    fields = dfen_fields(position.dfen())
    board, targets = board_of(fields.placement), len(fields.en_passant) // 2
    if "K" not in board or "k" not in board:
        return "a king is missing"
    if "P" in (board[:8] + board[56:]).upper():
        return "a pawn stands on a back rank"
    if _has_too_many(board) or _has_too_many(board.swapcase()):
        return "a side has more pieces than promotion can give it"
    if len(position.dice) > dice:
        return f"it has more dice than the game's {dice}"
    if targets > (most := _most_targets(differences, dice)):
        return f"a turn leaves at most {counted(most, 'en passant target')}"
    if _always_escapes_check(differences):
        waiting = fields._replace(side="b" if fields.side == "w" else "w", en_passant="-", dice="")
        if plain_answers(waiting.dfen(), "dice960" if position.chess960 else "dice").in_check():
            return "the side that has just moved is in check"
    return None


def _has_too_many(board: str) -> bool:
    pieces = Counter(board)
    promoted = sum(max(0, pieces[kind] - count) for kind, count in _AT_THE_START.items())
    return pieces["P"] + promoted > 8


def _most_targets(differences: Collection[str], dice: int) -> int:
    only_one = ("one-move-a-turn", "only-last-target-kept", "next-move-clears-own-target")
    return 1 if any(name in differences for name in only_one) else dice


def _always_escapes_check(differences: Collection[str]) -> bool:
    """In a game with check, only a pass can leave the king attacked."""
    return "no-pass" in differences and _CHECK.issubset(differences)
