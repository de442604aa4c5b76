cimport cython

from dicechess._core cimport attacks, bits, fans
from dicechess._core.bits cimport u64
from dicechess._core.mover cimport Mover

cdef int PAWN, BISHOP, ROOK, QUEEN, KINGSIDE, QUEENSIDE, CAPTURE, ORDINARY
cdef u64 ALL, FILE_A, FILE_H
cdef u64[64] BIT
cdef u64[343] ROLLS_WITH

@cython.locals(kind=int, flag=int)
cdef int paid(int sequence, u64 head) noexcept

@cython.final
cdef class Hunter(Mover):
    cdef u64 found
    cdef int king, last
    cdef u64[56] lines

    cpdef u64 hunt(self, int last) noexcept

    @cython.locals(last=int, roll=int)
    cpdef dict shortest_lines(self)

    @cython.locals(origin=int, line=u64)
    cdef void _strike(self, int kind, u64 fresh) noexcept

    @cython.locals(kind=int, end=int, index=int, fresh=u64, screens=u64, posts=u64)
    cdef void _hunt(self, int sequence, int start) noexcept

    @cython.locals(head=u64, reach=u64, line=u64, kind=int, flag=int)
    cdef void _follow(self, int sequence, int index, u64 posts, u64 screens, int start) noexcept

    cdef u64 _posts(self, int kind) noexcept

    @cython.locals(screens=u64)
    cdef u64 _screens(self) noexcept
