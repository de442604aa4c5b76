"""Moves as a chess player writes them."""

from dicechess.algebraic._origins import castling_move, is_written_as_castling, origins, path
from dicechess.algebraic._steps import Pieces, Setting, pieces_of, play_by_hand


def write_moves(start: Setting, moves: list[str]) -> list[str]:
    """One word for each move of a turn in UCI. `read_moves` gives the same moves back."""
    pieces, names = pieces_of(start), []
    for count, move in enumerate(moves, start=1):
        names.append(write_move(start, pieces, move))
        if count < len(moves):
            play_by_hand(pieces, move, start.chess960)
    return names


def write_move(start: Setting, pieces: Pieces, move: str) -> str:
    """One move's name among `pieces`. It stays in UCI if no short name describes it."""
    origin, to, promotion = move[:2], move[2:4], move[4:].upper()
    piece, met = pieces.get(origin), pieces.get(to)
    if piece is None or piece.isupper() != start.side_to_move:
        return move
    if piece in "Kk" and is_written_as_castling(pieces, move, start.chess960):
        is_long = to < origin
        if castling_move(start, pieces, is_long) != move:
            return move
        return "O-O-O" if is_long else "O-O"
    passed = path(piece, origin, to)
    if passed is None or (met and met.isupper() == piece.isupper()):
        return move
    if piece not in "Pp":
        name = f"{piece.upper()}{_which(pieces, origin, to)}{'x' if met else ''}{to}"
    elif passed and pieces.get(passed[0]) == piece:
        return move  # the name would mean the pawn in front
    else:
        name = to if origin[0] == to[0] else f"{origin[0]}x{to}"
    return f"{name}={promotion}" if promotion else name


def _which(pieces: Pieces, origin: str, to: str) -> str:
    """The least that tells a piece from the others of its kind: nothing, its file or its rank."""
    piece = pieces[origin]
    alike = [s for s, other in pieces.items() if other == piece and path(piece, s, to) is not None]
    if len(alike) == 1:
        return ""
    for part in "", origin[0], origin[1]:
        if origins(pieces, [square for square in alike if part in square], to) == [origin]:
            return part
    return origin
