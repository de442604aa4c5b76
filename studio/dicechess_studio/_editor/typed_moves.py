"""Moves as a chess player types them: ``Nf3``, ``exd5``, ``O-O`` or both squares.

The piece is found by how it moves, never by what is legal, so typing does not reveal the answer.
"""

import re

from dicechess import (
    PIECE_LETTERS,
    PIECE_NAMES,
    InvalidMoveError,
    Position,
    color_name,
    normalize_move,
    square_name,
)
from dicechess_scenarios._base import quoted
from dicechess_scenarios._view import pieces_of, play_by_hand

from .requests import RefusalError

_SHORT = re.compile(
    r"(?P<kind>[KQRBNPkqrn])?(?P<file>[a-h])?(?P<rank>[1-8])?(?P<takes>[x:])?-?"
    r"(?P<to>[a-h][1-8])(?:=?(?P<promotion>[QRBNqrbn]))?"
)
_CASTLING = re.compile(r"[O0o]-?[O0o](?P<long>-?[O0o])?")


def read_moves(position: Position | None, words: list[str], in_turn: bool = False) -> list[str]:
    """Read each word as a first move, or with `in_turn` as the next move of one turn.

    Without a position, only moves with both squares can be read.
    """
    pieces = pieces_of(position) if position else {}
    moves = []
    for word in words:
        moves.append(_read(word.strip().rstrip("+#!?") or word, position, pieces))
        if position and in_turn:
            play_by_hand(pieces, moves[-1], position.chess960)
    return moves


def _read(word: str, position: Position | None, pieces: dict[str, str]) -> str:
    try:
        return normalize_move(word)
    except InvalidMoveError:
        pass
    if position and (castling := _CASTLING.fullmatch(word)):
        return _castling(position, pieces, is_long=bool(castling["long"]))
    if position and (short := _SHORT.fullmatch(word)):
        return _short(short, position.side_to_move, pieces)
    examples = "Nf3, exd5, O-O or g1f3" if position else "g1f3 or e7e8q"
    raise RefusalError(f"{quoted(word)} is not a move: write it like {examples}", 422)


def _castling(position: Position, pieces: dict[str, str], is_long: bool) -> str:
    rank, letters = ("1", "KR") if position.side_to_move else ("8", "kr")
    if not position.chess960:
        return f"e{rank}{'c' if is_long else 'g'}{rank}"
    kings, rooks = (
        sorted((s for s in pieces if s[1] == rank and pieces[s] == letter), reverse=not is_long)
        for letter in letters
    )
    rooks = [rook for rook in rooks if kings and (rook < kings[0]) == is_long]
    if not rooks:
        raise RefusalError("there is no king and rook to castle on that side", 422)
    with_right = {square_name(square) for square in position.castling_rooks}
    return kings[0] + next((rook for rook in rooks if rook in with_right), rooks[0])


def _short(move: re.Match[str], white: bool, pieces: dict[str, str]) -> str:
    kind, to = (move["kind"] or "P").upper(), move["to"]
    file = move["file"] or (to[0] if kind == "P" and not move["takes"] else None)
    own = [
        square
        for square, piece in sorted(pieces.items())
        if piece == (kind if white else kind.lower())
        and file in (None, square[0])
        and move["rank"] in (None, square[1])
        and square != to
    ]
    shaped = [square for square in own if _has_shape(kind, white, square, to)]
    free = [square for square in shaped if not _between(square, to) & pieces.keys()]
    origins = [s + to + (move["promotion"] or "").lower() for s in free or shaped or own]
    if len(origins) == 1:
        return origins[0]
    name = f"{color_name(white).lower()} {PIECE_NAMES[PIECE_LETTERS.index(kind)]}"
    cause = f"could be {' or '.join(origins)}" if origins else f"fits no {name}"
    raise RefusalError(f"{quoted(move[0])} {cause}: write both squares", 422)


def _steps(origin: str, to: str) -> tuple[int, int]:
    return ord(to[0]) - ord(origin[0]), ord(to[1]) - ord(origin[1])


def _has_shape(kind: str, white: bool, origin: str, to: str) -> bool:
    across, up = _steps(origin, to)
    short, long = sorted((abs(across), abs(up)))
    return {
        "P": (abs(across), up if white else -up) in ((0, 1), (0, 2), (1, 1)),
        "N": (short, long) == (1, 2),
        "B": short == long,
        "R": short == 0,
        "Q": short in (0, long),
        "K": long == 1,
    }[kind]


def _between(origin: str, to: str) -> set[str]:
    across, up = _steps(origin, to)
    length = max(abs(across), abs(up))
    if across % length or up % length:  # a knight's move
        return set()
    return {
        chr(ord(origin[0]) + across // length * i) + chr(ord(origin[1]) + up // length * i)
        for i in range(1, length)
    }
