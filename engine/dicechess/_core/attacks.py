"""The squares that each piece attacks.

One slow ray walker defines them all. Knights and kings have a table. Sliders use magic
bitboards, whose slots are filled on first use: filling all 107,648 would make an uncompiled
import take a third of a second. Threads that race to fill a slot write the same value.
"""

from dicechess._core import bits, geometry, magics
from dicechess._core.codes import BISHOP, KNIGHT, QUEEN, ROOK
from dicechess._core.geometry import ALL, FILES, RANKS, Bitboard, Square

BIT = geometry.BIT
ROOK_MAGICS = magics.ROOK_MAGICS
BISHOP_MAGICS = magics.BISHOP_MAGICS

Directions = tuple[tuple[int, int], ...]

STRAIGHT: Directions = ((1, 0), (-1, 0), (0, 1), (0, -1))
DIAGONAL: Directions = ((1, 1), (1, -1), (-1, 1), (-1, -1))
JUMPS: Directions = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


def walk_rays(square: Square, occupied: Bitboard, directions: Directions) -> Bitboard:
    """Every square along the directions, up to and including the first that is occupied."""
    reached = 0
    for across, up in directions:
        file, rank = (square & 7) + across, (square >> 3) + up
        while 0 <= file < 8 and 0 <= rank < 8:
            reached |= BIT[8 * rank + file]
            if occupied & BIT[8 * rank + file]:
                break
            file, rank = file + across, rank + up
    return reached


def _blocker_mask(square: Square, directions: Directions) -> Bitboard:
    """The squares whose occupants matter to a slider: the last of a ray hides nothing."""
    side_files = (FILES[0] | FILES[7]) & ~FILES[square & 7]
    back_ranks = (RANKS[0] | RANKS[7]) & ~RANKS[square >> 3]
    return walk_rays(square, 0, directions) & ~(side_files | back_ranks)


def _offsets(masks: list[Bitboard], start: int) -> list[int]:
    """Each square's first slot. A square has one slot for every subset of its mask."""
    offsets = []
    for mask in masks:
        offsets.append(start)
        start += BIT[bits.popcount(mask)]
    return offsets


KNIGHT_ATTACKS = [walk_rays(square, ALL, JUMPS) for square in range(64)]
KING_ATTACKS = [walk_rays(square, ALL, STRAIGHT + DIAGONAL) for square in range(64)]

_ROOK_MASKS = [_blocker_mask(square, STRAIGHT) for square in range(64)]
_BISHOP_MASKS = [_blocker_mask(square, DIAGONAL) for square in range(64)]
_ROOK_SHIFTS = [64 - bits.popcount(_ROOK_MASKS[square]) for square in range(64)]
_BISHOP_SHIFTS = [64 - bits.popcount(_BISHOP_MASKS[square]) for square in range(64)]
_ROOK_OFFSETS = _offsets(_ROOK_MASKS, 0)
_BISHOP_OFFSETS = _offsets(_BISHOP_MASKS, 102_400)
if not bits.is_compiled():
    _SLOTS = [0] * 107_648  # compiled, it is a static array and starts as zeros


def _fill(slot: int, square: Square, occupied: Bitboard, diagonal: bool) -> Bitboard:
    _SLOTS[slot] = walk_rays(square, occupied, DIAGONAL if diagonal else STRAIGHT)
    return _SLOTS[slot]


def rook(square: Square, occupied: Bitboard) -> Bitboard:
    hashed = (occupied & _ROOK_MASKS[square]) * ROOK_MAGICS[square] & ALL
    slot = _ROOK_OFFSETS[square] + (hashed >> _ROOK_SHIFTS[square])
    return _SLOTS[slot] or _fill(slot, square, occupied, False)


def bishop(square: Square, occupied: Bitboard) -> Bitboard:
    hashed = (occupied & _BISHOP_MASKS[square]) * BISHOP_MAGICS[square] & ALL
    slot = _BISHOP_OFFSETS[square] + (hashed >> _BISHOP_SHIFTS[square])
    return _SLOTS[slot] or _fill(slot, square, occupied, True)


def of_piece(kind: int, square: Square, occupied: Bitboard) -> Bitboard:
    """The attacks of any piece but a pawn."""
    if kind == KNIGHT:
        return KNIGHT_ATTACKS[square]
    if kind == BISHOP:
        return bishop(square, occupied)
    if kind == ROOK:
        return rook(square, occupied)
    if kind == QUEEN:
        return bishop(square, occupied) | rook(square, occupied)
    return KING_ATTACKS[square]
