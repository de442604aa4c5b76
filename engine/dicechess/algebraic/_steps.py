"""Moves played as a hand would move the pieces, legal or not.

A test holds legal turns to the engine's results.
"""

from functools import lru_cache
from typing import NamedTuple, Protocol

from dicechess._core.codes import KING, PAWN, ROOK
from dicechess._core.geometry import SQUARE_NAMES
from dicechess._notation import PIECE_LETTERS

Pieces = dict[str, str]  # the FEN letter on each occupied square, by the square's name

_SPENDS = {letter: (PIECE_LETTERS.index(letter.upper()),) for letter in "PNBRQKpnbrqk"}
_CASTLING_ROOKS = {"e1g1": "h1", "e1c1": "a1", "e8g8": "h8", "e8c8": "a8"}


class Setting(Protocol):
    """What a hand needs to know of the ``Position`` in which a turn starts."""

    @property
    def side_to_move(self) -> bool: ...
    @property
    def chess960(self) -> bool: ...
    @property
    def castling_rooks(self) -> tuple[int, ...]: ...
    def piece_map(self) -> dict[int, str]: ...
    def __hash__(self) -> int: ...


class Step(NamedTuple):
    """What one move does. This is the only form in which the pages are given a turn to play.

    Attributes:
        move: The move in UCI.
        changes: The new piece on each square that changes, or "" if the square is emptied.
        spends: The die face of each piece that moves.
    """

    move: str
    changes: dict[str, str]
    spends: tuple[int, ...]

    @property
    def special(self) -> str | None:
        """``castling``, ``en-passant`` or ``promotion``, if the move is one of those."""
        if len(self.spends) == 2:
            return "castling"
        if len(self.changes) == 3:
            return "en-passant"
        return "promotion" if self.move[4:] else None

    @property
    def moves_pawn(self) -> bool:
        return PAWN in self.spends


def pieces_of(position: Setting) -> Pieces:
    return dict(_pieces_of(position))


@lru_cache(maxsize=4)  # a card names hundreds of turns of one position
def _pieces_of(position: Setting) -> Pieces:
    return {SQUARE_NAMES[square]: piece for square, piece in position.piece_map().items()}


def play_by_hand(pieces: Pieces, move: str, chess960: bool) -> Step:
    """Move whatever stands on the origin. This changes `pieces`."""
    origin, destination, promotion = move[:2], move[2:4], move[4:]
    piece = pieces.get(origin)
    if piece is None:
        return Step(move, {}, ())
    if piece in "Kk" and (placed := _castling(pieces, move, chess960)):
        spends: tuple[int, ...] = (ROOK, KING)
    else:
        spends, placed = _SPENDS[piece], {origin: ""}
        if piece in "Pp" and destination not in pieces:
            passed = destination[0] + origin[1]
            if pieces.get(passed) == piece.swapcase():
                placed[passed] = ""
        placed[destination] = (promotion.upper() if piece.isupper() else promotion) or piece
    changes = {}
    for square, new in placed.items():
        if new != pieces.pop(square, ""):
            changes[square] = new
        if new:
            pieces[square] = new
    return Step(move, changes, spends)


def _castling(pieces: Pieces, move: str, chess960: bool) -> dict[str, str]:
    """Empty unless the move is written as castling, and both pieces have somewhere to land."""
    king, rook = move[:2], move[2:4] if chess960 else _CASTLING_ROOKS.get(move, "")
    pair, rank = pieces[king] + pieces.get(rook, ""), king[1]
    if (pair, rank) not in (("KR", "1"), ("kr", "8")) or rook[1] != rank:
        return {}
    landings = [file + rank for file in ("gf" if rook > king else "cd")]
    if any(square in pieces and square not in (king, rook) for square in landings):
        return {}
    return {king: "", rook: ""} | dict(zip(landings, pair, strict=True))
