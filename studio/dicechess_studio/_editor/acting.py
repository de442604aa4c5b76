"""A turn acted out on the board as a hand would move the pieces, legal or not.

This never asks whether a move is allowed. So an impossible turn can be entered, and nothing on
the board gives the engine's opinion away before the expert asks for it.
"""

from dicechess import PIECE_LETTERS, ROOK, Position, normalize_turn

from .requests import Json, RefusalError
from .setups import pieces_of

_MOST_MOVES = 8
_ROOK_HOPS = {"e1g1": "h1f1", "e1c1": "a1d1", "e8g8": "h8f8", "e8c8": "a8d8"}


def act_out(position: Position, turn: str) -> Json:
    """The board before each move and after the last, with the places of the dice spent so far."""
    moves = normalize_turn(turn).split()
    if len(moves) > _MOST_MOVES:
        raise RefusalError(f"a turn of more than {_MOST_MOVES} moves cannot be shown", 422)
    pieces = pieces_of(position)
    spent: list[int] = []
    frames = [{"pieces": dict(pieces), "spent": list(spent)}]
    for move in moves:
        for kind in _move_by_hand(pieces, move):
            unspent = (i for i, die in enumerate(position.dice) if die == kind and i not in spent)
            spent += list(unspent)[:1]
        frames.append({"pieces": dict(pieces), "spent": list(spent)})
    return {"turn": " ".join(moves), "moves": moves, "frames": frames}


def _move_by_hand(pieces: dict[str, str], move: str) -> list[int]:
    """Move whatever stands on the origin, and return the kinds of the pieces that moved."""
    origin, destination, promotion = move[:2], move[2:4], move[4:]
    piece = pieces.pop(origin, None)
    if piece is None:
        return []
    in_colour = str.upper if piece.isupper() else str.lower
    kinds = [PIECE_LETTERS.index(piece.upper())]
    hop = _ROOK_HOPS.get(move)
    if piece in "Kk" and hop and pieces.get(hop[:2]) == in_colour("r") and hop[2:] not in pieces:
        pieces[hop[2:]] = pieces.pop(hop[:2])
        kinds.append(ROOK)
    passed = destination[0] + origin[1]
    if piece in "Pp" and destination not in pieces and pieces.get(passed) == piece.swapcase():
        del pieces[passed]
    pieces[destination] = in_colour(promotion or piece)
    return kinds
