"""A turn acted out on the board as a hand would move the pieces, legal or not.

This never asks whether a move is allowed. So an impossible turn can be entered, and nothing on
the board gives the engine's opinion away before the expert asks for it.
"""

from dicechess import PIECE_LETTERS, Position, normalize_turn

from .requests import Json, RefusalError
from .setups import pieces_of

MOST_MOVES = 8
_CASTLING_ROOKS = {"e1g1": "h1", "e1c1": "a1", "e8g8": "h8", "e8c8": "a8"}


def act_out(position: Position, turn: str) -> Json:
    """The board before each move and after the last, with the places of the dice spent so far.

    `clocks` are those that the turn leaves, counted from the moves as they were made.
    """
    moves = normalize_turn(turn).split()
    if len(moves) > MOST_MOVES:
        raise RefusalError(f"a turn of more than {MOST_MOVES} moves cannot be shown", 422)
    pieces, clock = pieces_of(position), position.halfmove_clock
    spent: list[int] = []
    frames = [{"pieces": dict(pieces), "spent": list(spent)}]
    for move in moves:
        count = len(pieces)
        moved = move_by_hand(pieces, move, position.chess960)
        clock = 0 if "P" in moved or len(pieces) < count else clock + 1
        for kind in map(PIECE_LETTERS.index, moved):
            unspent = (i for i, die in enumerate(position.dice) if die == kind and i not in spent)
            spent += list(unspent)[:1]
        frames.append({"pieces": dict(pieces), "spent": list(spent)})
    clocks = {"clock": clock, "number": position.fullmove_number + (not position.side_to_move)}
    return {"turn": " ".join(moves), "moves": moves, "frames": frames, "clocks": clocks}


def move_by_hand(pieces: dict[str, str], move: str, chess960: bool) -> str:
    """Move whatever stands on the origin, and return the capital letters of what moved."""
    origin, destination, promotion = move[:2], move[2:4], move[4:]
    if origin not in pieces:
        return ""
    if _castle(pieces, move, chess960):
        return "KR"
    piece = pieces.pop(origin)
    passed = destination[0] + origin[1]
    if piece in "Pp" and destination not in pieces and pieces.get(passed) == piece.swapcase():
        del pieces[passed]
    pieces[destination] = (str.upper if piece.isupper() else str.lower)(promotion or piece)
    return piece.upper()


def _castle(pieces: dict[str, str], move: str, chess960: bool) -> bool:
    """Do so if the move is written as castling, and its two pieces have somewhere to land."""
    king, rook = move[:2], move[2:4] if chess960 else _CASTLING_ROOKS.get(move, "")
    pair, rank = pieces[king] + pieces.get(rook, ""), king[1]
    if (pair, rank) not in (("KR", "1"), ("kr", "8")) or rook[1] != rank:
        return False
    landings = [file + rank for file in ("gf" if rook > king else "cd")]
    if any(square in pieces and square not in (king, rook) for square in landings):
        return False
    del pieces[king], pieces[rook]
    pieces.update(zip(landings, pair, strict=True))
    return True
