cimport cython

from dicechess._core cimport attacks, bits, fans
from dicechess._core.bits cimport u64
from dicechess._core.mover cimport Mover

cdef int PAWN, BISHOP, ROOK, QUEEN, KINGSIDE, QUEENSIDE, CAPTURE, ORDINARY
cdef u64 ALL, FILE_A, FILE_H
cdef u64[64] BIT
cdef u64[343] ROLLS_WITH

@cython.locals(kind=int, flag=int)
cdef int with_dice_spent(int sequence, u64 head) noexcept

@cython.final
cdef class KingCaptureSearch(Mover):
    cdef u64 found
    cdef int king, last
    cdef u64[56] lines

    cpdef u64 search(self, int last) noexcept

    @cython.locals(last=int, roll=int)
    cpdef dict shortest_lines(self)

    @cython.locals(origin=int, line=u64)
    cdef void _record_capture(self, int kind, u64 new_rolls) noexcept

    @cython.locals(kind=int, end=int, index=int, new_rolls=u64, blockers=u64, attacking=u64)
    cdef void _search(self, int sequence, int start) noexcept

    @cython.locals(head=u64, reach=u64, line=u64, kind=int, flag=int)
    cdef void _follow(self, int sequence, int index, u64 attacking, u64 blockers, int start) noexcept

    cdef u64 _attacking_squares(self, int kind) noexcept

    @cython.locals(blockers=u64)
    cdef u64 _blockers(self) noexcept
