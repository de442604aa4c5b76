cimport cython

from dicechess._core cimport bits, fans
from dicechess._core.bits cimport u64

@cython.final
cdef class Cursor:
    cdef list chunks, bounds
    cdef u64 *words
    cdef u64 head, reach
    cdef int chunk, place, size
    cdef bint holds_fans

    @cython.locals(line=u64)
    cpdef u64 next_line(self) except 0

    cdef int _open(self, int chunk) except -1
    cdef int _skip(self, int count) except -1
