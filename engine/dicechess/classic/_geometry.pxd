cimport cython

from dicechess._core cimport attacks, bits
from dicechess._core.bits cimport u64
from dicechess.classic cimport _attributes, _square_set

cdef u64 FILE_A
cdef u64[3] _QUARTERS
cdef u64[64] BIT
cdef u64[4096] BETWEEN

@cython.locals(squares=u64, flipped=u64, file=int)
cpdef u64 flip_horizontal(bb) except? 0

@cython.locals(level=int, distance=int, unlike=u64)
cdef u64 _transposed(u64 squares) noexcept

@cython.locals(jumps=int, origins=u64)
cdef int _jumps(u64 reached, u64 goal) noexcept
