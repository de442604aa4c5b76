"""Castling rights: reading them, writing them, and how they are lost."""

from collections.abc import Iterator

from .board import BLACK, EMPTY, FILES, WHITE, Side, Square, file_of
from .state import Move, Right, State
from .switches import Switches

CLASSICAL = {
    side.letter(wing): Right(side, side.corner + 4, side.corner + rook)
    for side in (WHITE, BLACK)
    for wing, rook in (("K", 7), ("Q", 0))
}


def read_rights(field: str, board: str, chess960: bool, fault: Switches) -> tuple[Right, ...]:
    letters = field.strip("-")
    if chess960:
        found = [right for letter in letters for right in _named_by(letter, board, fault)]
    else:
        found = [CLASSICAL[letter] for letter in letters]
    kept = {right for right in found if may_hold(board, right, fault)}
    return tuple(sorted(kept, key=lambda right: (not right.side.is_white, -right.rook)))


def may_hold(board: str, right: Right, fault: Switches) -> bool:
    """A right needs its king and its rook at home."""
    return (board[right.king] == right.side.king or fault("castling-right-without-king")) and (
        board[right.rook] == right.side.letter("R") or fault("castling-right-without-rook")
    )


def _named_by(letter: str, board: str, fault: Switches) -> Iterator[Right]:
    """In Chess960, K and Q name the outermost rook of a wing, and a file names any rook."""
    side, name = WHITE if letter.isupper() else BLACK, letter.lower()
    king = board.find(side.king, side.corner, side.corner + 8)
    if king < 0:
        return
    if name in FILES:
        rook = side.corner + FILES.index(name)
        if rook == king or fault("file-rights-not-read"):
            return
        outer = _rooks_inwards(board, side, rook, is_short=rook > king)
        yield Right(side, king, outer[0] if outer and fault("file-names-outer-rook") else rook)
    elif rooks := _rooks_inwards(board, side, king, is_short=name == "k"):
        rook = rooks[-1] if len(rooks) > 1 and fault("wing-names-inner-rook") else rooks[0]
        if file_of(rook) in (0, 7) or not fault("wing-names-corner-only"):
            yield Right(side, king, rook)


def _rooks_inwards(board: str, side: Side, stop: Square, is_short: bool) -> list[Square]:
    """The rooks of one wing, from the corner up to a square."""
    wing = range(side.corner + 7, stop, -1) if is_short else range(side.corner, stop)
    return [square for square in wing if board[square] == side.letter("R")]


def written_rights(state: State, fault: Switches) -> str:
    if state.rights and fault("no-rights-written"):
        return ""
    return "".join(right.side.letter(_name(state, right, fault)) for right in state.rights)


def _name(state: State, right: Right, fault: Switches) -> str:
    outer = state.chess960 and _rooks_inwards(state.board, right.side, right.rook, right.is_short)
    if outer and not fault("inner-right-written-as-wing"):
        return FILES[file_of(right.rook)].upper()
    return "K" if right.is_short else "Q"


def rights_after(state: State, move: Move, fault: Switches) -> tuple[Right, ...]:
    if not state.rights or (move.kind not in "KR" and move.captured == EMPTY):
        return state.rights
    return tuple([right for right in state.rights if not _loses(state, move, right, fault)])


def _loses(state: State, move: Move, right: Right, fault: Switches) -> bool:
    is_touched = not move.right and right.rook in (move.origin, move.destination)
    if is_touched and file_of(right.rook) not in (0, 7) and fault("right-lost-only-in-corner"):
        return False
    if right.side is not state.side:
        if move.captured == right.side.king:
            return not fault("captured-king-keeps-rights")
        if move.destination != right.rook:
            return move.kind == "K" and fault("king-move-clears-all-rights")
        if move.promotion and fault("rook-taken-by-promotion-keeps-right"):
            return False
        return not fault("captured-rook-keeps-right")
    if move.right:
        return move.right.is_short == right.is_short or not fault("castling-keeps-other-right")
    if move.kind == "K":
        return not fault("king-move-keeps-rights")
    if move.origin == right.rook:
        return not fault("rook-move-keeps-right")
    if move.kind == "R" and file_of(move.origin) == file_of(right.rook):
        return fault("rook-on-same-file-loses-right")
    return move.kind == "R" and fault("rook-move-loses-both-rights")
