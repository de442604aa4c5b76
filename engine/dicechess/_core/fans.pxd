cimport cython

from dicechess._core cimport attacks, bits
from dicechess._core.bits cimport u64

cdef int PAWN, QUIET, DOUBLE_STEP, CAPTURE, PROMOTION, MIRROR, MOVE_MASK
cdef u64 ALL, FILE_A, FILE_H, RANK_3, RANK_8

@cython.locals(destination=u64, origin=u64, kind=int)
cpdef u64 first_line(u64 head, u64 reach) noexcept

@cython.locals(turn=u64)
cpdef u64 turn_of(u64 line, bint white) noexcept

cdef int add(u64 head, u64 reach, u64 *out, int end) noexcept

@cython.locals(origin=int, reach=u64, head=u64)
cdef int of_pieces(u64 line, int kind, u64 pieces, u64 us, u64 them, u64 *out, int end) noexcept

@cython.locals(empty=u64, ahead=u64, left=u64, right=u64, promoting=u64, head=u64, flag=int)
cdef int of_pawns(u64 line, u64 pawns, u64 us, u64 them, u64 king, u64 *out, int end) noexcept
