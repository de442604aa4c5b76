cimport cython

from dicechess._core cimport bits, fans
from dicechess._core.bits cimport u64
from dicechess._core.mover cimport Mover

cdef int PAWN, KING
cdef u64 RANK_6, RANK_7

cdef class Prober(Mover):
    cdef bint king_falls

    cpdef int maximum(self) noexcept

    @cython.locals(moves=list, end=int, index=int, reach=u64, line=u64)
    cpdef list legal_moves(self, int maximum, object by_code)

    @cython.final
    @cython.locals(pawn_dice=int, promoting=u64, may_promote=bint, usable=int, kind=int)
    cdef int _usable_dice(self) noexcept

    @cython.final
    @cython.locals(best=int, dice=int, kind=int, end=int, index=int, head=u64, reach=u64)
    cdef int _longest(self, int ceiling, int start) noexcept

    @cython.final
    @cython.locals(spent=int)
    cdef int _longest_after(self, u64 line, int ceiling, int start) noexcept
