cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u64
from dicechess._core.maximum cimport Prober

cdef int KINGSIDE, QUEENSIDE

# These return int because "except -1" is the cheapest way to let Ctrl-C through.

cdef class Walker(Prober):
    cdef int goal

    cdef int walk(self) except -1

    @cython.final
    @cython.locals(end=int, index=int, step=int, castles=bint, move=u64)
    cdef int _descend(self, u64 prefix, int shift, int start) except -1

    cdef int visit_last_ply(self, u64 prefix, int shift, int start) except -1
    cdef int visit(self, u64 prefix, int shift, int start, int end) except -1

cdef class Counter(Walker):
    cdef long long total

    @cython.locals(kind=int)
    cdef int visit_last_ply(self, u64 prefix, int shift, int start) except -1
    cdef int visit(self, u64 prefix, int shift, int start, int end) except -1

cdef class Collector(Walker):
    cdef u64[::1] turns
    cdef Py_ssize_t filled

    @cython.locals(index=int, move=u64)
    cdef int visit(self, u64 prefix, int shift, int start, int end) except -1
