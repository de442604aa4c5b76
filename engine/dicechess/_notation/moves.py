"""Moves and turns as people write them."""

import re
from collections.abc import Iterable
from typing import Any, Protocol, TypeAlias

from dicechess._errors import InvalidMoveError, quoted
from dicechess._move import Move


class _HasMoves(Protocol):
    """A ``Turn``, or anything else that lists its moves."""

    @property
    def moves(self) -> tuple[Move, ...]: ...


MoveLike: TypeAlias = str | Move
TurnLike: TypeAlias = str | Move | _HasMoves | Iterable[str | Move]

_NORMAL = re.compile(r"[a-h][1-8][a-h][1-8][nbrq]?")
_NORMAL_TURN = re.compile(rf"{_NORMAL.pattern}(?: {_NORMAL.pattern}){{0,2}}|")
_UCI = re.compile(r"([a-h][1-8])[-x\u2010-\u2014]?([a-h][1-8])(?:=?([nbrq]))?")
_SAN = r"([KQRBN]?[a-h]?[1-8]?[-x]?[a-h][1-8](=?[QRBN])?|[O0]-[O0](-[O0])?)[+#]?"
_REVERSED_RANKS = str.maketrans("12345678", "87654321")


def normalize_move(move: MoveLike) -> str:
    """``E7-E8=Q`` is ``e7e8q``. Raises ``InvalidMoveError`` for what is not a move."""
    if type(move) is str and _NORMAL.fullmatch(move):
        return move
    if isinstance(move, Move):
        return move.uci()
    if isinstance(move, str) and (match := _UCI.fullmatch(move.strip().lower())):
        return "".join(match.groups(""))
    if isinstance(move, str) and re.fullmatch(_SAN, move.strip()):
        raise InvalidMoveError(
            f"{quoted(move)} is SAN, and UCI is wanted",
            "write both squares, as in g1f3, e7e8q, or e1g1 for castling",
        )
    raise InvalidMoveError(
        f"{quoted(move)} is not a move",
        "write both squares, as in e2e4, and n, b, r or q after a promotion",
    )


def split_turn(turn: TurnLike) -> list[str]:
    """The moves of a turn, each in normal form."""
    if isinstance(turn, str):
        if _NORMAL_TURN.fullmatch(turn):
            return turn.split()
        return list(map(normalize_move, turn.replace(",", " ").split()))
    moves: Any = getattr(turn, "moves", turn)
    is_several = isinstance(moves, (tuple, list, Iterable))  # the first two are quicker to test
    return list(map(normalize_move, moves if is_several else [moves]))


def normalize_turn(turn: TurnLike) -> str:
    """A turn, given as text or as a list of moves, as ``e2e4 g1f3``. A pass is empty."""
    return " ".join(split_turn(turn))


def mirror_turn(turn: TurnLike) -> str:
    """The same move or turn in ``Position.mirrored()``."""
    return normalize_turn(turn).translate(_REVERSED_RANKS)
