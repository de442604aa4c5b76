cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u64
from dicechess.classic cimport _attributes

cdef u64 ALL
cdef u64[64] BIT

cdef class SquareSet:
    cdef public u64 mask

@cython.locals(mask=u64)
cdef u64 mask_of(squares) except? 0

cdef u64 _own_mask(SquareSet squares) noexcept

@cython.locals(squares=SquareSet)
cdef SquareSet of(u64 mask)

cdef list members(u64 mask)
