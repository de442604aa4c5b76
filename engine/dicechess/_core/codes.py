"""How pieces, moves and turns are written as integers.

A *move* has 16 bits::

    15..12  11..6        5..0
    flag    destination  origin

    flag   0 quiet    1 double step   2 castling, kingside   3 castling, queenside
           4 capture  5 en passant    8..11 promotion to n, b, r, q; 12..15 with a capture

Castling's destination is the square that is written: the king's new one, or in Chess960 the rook's.

A *turn* is up to three moves in one integer, the first in the lowest 16 bits. No move is 0, so 0
ends a turn.

A *line* is how a search holds a sequence: 20 bits for each micro-move, the latest lowest, each a
move as the mover sees it with the kind of the moving piece in bits 16 to 19. The generator
extends the line so far, so what it writes at the last ply is ready to be stored.
"""

# A kind of piece is numbered like the face of the die that moves it.
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(1, 7)

QUIET, DOUBLE_STEP, KINGSIDE, QUEENSIDE, CAPTURE, EN_PASSANT = range(6)
PROMOTION = 8
# A bit for each flag that does no more than move one piece and take what it lands on.
ORDINARY = 1 << QUIET | 1 << DOUBLE_STEP | 1 << CAPTURE

MOVE_MASK = 0xFFFF
STEP_MASK = 0xFFFFF  # one micro-move of a line
MIRROR = 56 | 56 << 6  # XOR with a move reverses the ranks of both its squares


def extended(turn: int, move: int) -> int:
    """A turn of up to two moves, with one more."""
    return turn | move << (32 if turn >> 16 else 16 if turn else 0)


def unpack_turn(turn: int) -> list[int]:
    """The moves of a turn, in order."""
    return [move for shift in (0, 16, 32) if (move := turn >> shift & MOVE_MASK)]
