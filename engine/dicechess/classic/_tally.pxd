cimport cython

from dicechess._core.bits cimport u64

@cython.final
cdef class Tally:
    cdef Py_ssize_t total
    cdef dict _counts
    cdef u64 _leaving
    cdef bint _is_leaving

    cdef int add(self, u64 key) except -1
    cdef int remove(self, u64 key) except -1

    @cython.locals(times=long)
    cdef long count(self, u64 key) except -1

    @cython.locals(tally=Tally)
    cdef Tally copy(self)

    @cython.locals(key=object, times=long)
    cdef int _settle(self) except -1
