cimport cython

cdef int DROP, OFF_BOARD
cdef list SHARED, SQUARE_NAMES
cdef dict SQUARES_BY_NAME, _KINDS

cdef class Move:
    cdef tuple _parts
    cdef int _code
    cdef bint _shared

    cdef int _become(self, tuple parts) except -1

@cython.locals(start=int, end=int, kind=int)
cdef int _encode(origin, destination, promotion, drop) except -2

cdef Move _share(int origin, int destination, int promotion)
cdef int _own_code(Move move) except -1
cdef int code_of(move) except -1
cdef bint _same(Move move, Move other) except -1
