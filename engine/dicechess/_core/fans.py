"""How the pieces move, for a side that plays up the board.

Moves are generated as *fans*. A fan is two words of a buffer: a *head*, which is a line (see
``codes``) without its last destination, and a bitboard of destinations. Pawns move all at once
by shifts, so where a piece's head has its origin, theirs has the stride that they all take.
Counting a fan is a popcount, and a search that needs only its first move pays for no other.

Each generator writes into ``out`` from index ``end``, and returns the index after the last fan.
"""

from dicechess._core import attacks, bits
from dicechess._core.codes import CAPTURE, DOUBLE_STEP, MIRROR, MOVE_MASK, PAWN, PROMOTION, QUIET
from dicechess._core.geometry import ALL, FILE_A, FILE_H, RANK_3, RANK_8, Bitboard


def first_line(head: int, reach: Bitboard) -> int:
    """The line to a fan's lowest destination."""
    destination, kind = bits.lsb(reach), head >> 16 & 15
    origin = destination - (head & 63) if kind == PAWN else head & 63
    return head >> 6 << 6 | destination << 6 | origin


def turn_of(line: int, white: bool) -> int:
    """A line as a turn on the real board."""
    turn = 0
    while line:
        turn = turn << 16 | (line & MOVE_MASK) ^ (0 if white else MIRROR)
        line >>= 20
    return turn


def add(head: int, reach: Bitboard, out: list[int], end: int) -> int:
    """Keep a fan unless it is empty. Writing it regardless spares a hard-to-predict branch."""
    out[end] = head
    out[end + 1] = reach
    return end + 2 * (reach != 0)


def of_pieces(
    line: int, kind: int, pieces: Bitboard, us: Bitboard, them: Bitboard, out: list[int], end: int
) -> int:
    """The moves of any kind but pawns, castling aside."""
    while pieces:
        origin = bits.lsb(pieces)
        pieces &= pieces - 1
        reach = attacks.of_piece(kind, origin, us | them)
        head = line | kind << 16 | origin
        end = add(head | QUIET << 12, reach & ~(us | them), out, end)
        end = add(head | CAPTURE << 12, reach & them, out, end)
    return end


def of_pawns(
    line: int, pawns: Bitboard, us: Bitboard, them: Bitboard, king: int, out: list[int], end: int
) -> int:
    """The moves of all pawns, en passant aside. ``king`` is the enemy king's bitboard."""
    empty = ALL & ~(us | them)
    ahead = pawns << 8 & empty
    left = (pawns & ~FILE_A) << 7 & them
    right = (pawns & ~FILE_H) << 9 & them
    promoting = RANK_8 & ~king  # a pawn that takes the king on the last rank does not promote
    head = line | PAWN << 16
    end = add(head | QUIET << 12 | 8, ahead & ~promoting, out, end)
    end = add(head | DOUBLE_STEP << 12 | 16, (ahead & RANK_3) << 8 & empty, out, end)
    end = add(head | CAPTURE << 12 | 7, left & ~promoting, out, end)
    end = add(head | CAPTURE << 12 | 9, right & ~promoting, out, end)
    if (ahead | left | right) & promoting:
        for flag in range(PROMOTION, PROMOTION + 4):
            end = add(head | flag << 12 | 8, ahead & promoting, out, end)
            end = add(head | (flag | CAPTURE) << 12 | 7, left & promoting, out, end)
            end = add(head | (flag | CAPTURE) << 12 | 9, right & promoting, out, end)
    return end
