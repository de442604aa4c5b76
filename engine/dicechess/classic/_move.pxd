cimport cython

cdef int NO_SQUARE, DROP, OFF_BOARD
cdef list SHARED, SQUARE_NAMES
cdef int[128] _KINDS

cdef class Move:
    cdef int _code
    cdef bint _shared
    cdef Py_hash_t _hash
    cdef object _origin, _destination, _promotion, _drop

    @cython.final
    cdef int _become(self, origin, destination, promotion, drop) except -1

cdef tuple _parts(Move move)
cdef str plain(text)

@cython.locals(file=int, rank=int)
cdef int square_at(str text, Py_ssize_t start) except -2

cdef int kind_of(int letter) noexcept

@cython.locals(start=int, end=int, kind=int)
cdef int _encode(origin, destination, promotion, drop) except -2

cdef Move _share(int origin, int destination, int promotion)
cdef int _own_code(Move move) except -1
cdef int code_of(move) except -1
cdef bint _same(Move move, Move other) except -1
