cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u64

cdef int KNIGHT, BISHOP, ROOK, QUEEN
cdef u64 ALL
cdef u64[64] BIT, KNIGHT_ATTACKS, KING_ATTACKS
cdef u64[64] ROOK_MAGICS, _ROOK_MASKS, _ROOK_SHIFTS, _ROOK_OFFSETS
cdef u64[64] BISHOP_MAGICS, _BISHOP_MASKS, _BISHOP_SHIFTS, _BISHOP_OFFSETS
cdef u64[107648] _SLOTS

@cython.locals(reached=u64, across=int, up=int, file=int, rank=int)
cpdef u64 walk_rays(int square, u64 occupied, tuple directions) noexcept

cdef u64 _fill(u64 slot, int square, u64 occupied, bint diagonal) noexcept

@cython.locals(hashed=u64, slot=u64)
cpdef u64 rook(int square, u64 occupied) noexcept

@cython.locals(hashed=u64, slot=u64)
cpdef u64 bishop(int square, u64 occupied) noexcept

cpdef u64 of_piece(int kind, int square, u64 occupied) noexcept
