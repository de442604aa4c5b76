"""Which piece a name can mean. Pieces are told apart only by how they move and what blocks them."""

from functools import cache

from dicechess._notation import square_name
from dicechess.algebraic._steps import Pieces, Setting


def origins(pieces: Pieces, squares: list[str], to: str) -> list[str]:
    """Of some squares, those whose piece has a free path, or else a blocked one, or else all."""
    shaped = [square for square in squares if path(pieces[square], square, to) is not None]
    free = [s for s in shaped if pieces.keys().isdisjoint(path(pieces[s], s, to) or ())]
    return free or shaped or squares


@cache
def path(piece: str, origin: str, to: str) -> tuple[str, ...] | None:
    """The squares that a piece passes over. None if it does not move that way."""
    across, up = ord(to[0]) - ord(origin[0]), ord(to[1]) - ord(origin[1])
    short, long = sorted((abs(across), abs(up)))
    has_shape = {
        "P": (abs(across), up if piece == "P" else -up) in ((0, 1), (0, 2), (1, 1)),
        "N": (short, long) == (1, 2),
        "B": short == long,
        "R": short == 0,
        "Q": short in (0, long),
        "K": long == 1,
    }[piece.upper()]
    if not (has_shape and long):
        return None
    return tuple(
        chr(ord(origin[0]) + across // long * step) + chr(ord(origin[1]) + up // long * step)
        for step in range(1, 1 if piece in "Nn" else long)
    )


def castling_move(start: Setting, pieces: Pieces, is_long: bool) -> str | None:
    """What ``O-O`` or ``O-O-O`` means. None without the king, or in Chess960 without the rook."""
    rank, king, rook = ("1", "K", "R") if start.side_to_move else ("8", "k", "r")
    if not start.chess960:
        return f"e{rank}{'c' if is_long else 'g'}{rank}" if pieces.get(f"e{rank}") == king else None
    from_outside = [file + rank for file in ("abcdefgh" if is_long else "hgfedcba")]
    home = next((square for square in from_outside if pieces.get(square) == king), None)
    if home is None:
        return None
    rooks = [s for s in from_outside[: from_outside.index(home)] if pieces.get(s) == rook]
    with_right = [square for square in map(square_name, start.castling_rooks) if square in rooks]
    return home + (with_right or rooks)[0] if rooks else None


def is_written_as_castling(pieces: Pieces, move: str, chess960: bool) -> bool:
    """Whether these two squares are how UCI spells a castling on this board."""
    king, rank = pieces.get(move[:2], ""), move[1]
    if king + rank not in ("K1", "k8") or move[3] != rank:
        return False
    if chess960:
        return king + pieces.get(move[2:4], "") in ("KR", "kr")
    return move[0] == "e" and move[2] in "cg"
