cimport cython

from dicechess._core cimport attacks, bits, fans
from dicechess._core.bits cimport u64
from dicechess._core.mover cimport Mover

cdef int PAWN, ROOK, KING, ORDINARY
cdef u64 ALL, RANK_6, RANK_7
cdef u64[64] BIT

@cython.locals(used=u64, origin=int, destination=int, kind=int, moves_like=int, onward=u64, crossed=u64)
cdef u64 _squares_used(u64 line) noexcept

@cython.locals(kind=int)
cdef u64 _moves_within(u64 squares, u64 head, u64 reach) noexcept

cdef class MaximumSearch(Mover):
    cdef bint can_take_king
    cdef u64 witness

    cpdef int maximum(self) noexcept

    @cython.locals(moves=list, kind=int, end=int, index=int)
    @cython.locals(clear=u64, head=u64, reach=u64, settled=u64, line=u64)
    cpdef list legal_moves(self, int maximum, object by_code)

    cpdef bint can_finish(self, int maximum) noexcept

    @cython.final
    cdef bint _is_legal(self, u64 line, int maximum, int start) noexcept

    @cython.final
    @cython.locals(dice=int, line=u64, found=bint)
    cdef u64 _clear_squares(self, int kind, int maximum, int start) noexcept

    @cython.final
    @cython.locals(pawn_dice=int, promoting=u64, may_promote=bint, usable=int, kind=int)
    cdef int _usable_dice(self) noexcept

    @cython.final
    @cython.locals(best=int, dice=int, kind=int, end=int, index=int, head=u64, reach=u64)
    cdef int _longest(self, int ceiling, int start) noexcept

    @cython.final
    @cython.locals(spent=int)
    cdef int _longest_after(self, u64 line, int ceiling, int start) noexcept
