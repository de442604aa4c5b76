cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u64
from dicechess.classic cimport _attributes, _move, _movegen
from dicechess.classic._attributes cimport BoardAttributes
from dicechess.classic._play cimport BoardPlay
from dicechess.classic._state cimport State
from dicechess.classic._tally cimport Tally

cdef int _FEW_PLIES
cdef u64 ALL, _DARK_SQUARES

cdef class BoardHistory(BoardPlay):
    @cython.final
    cdef bint _has_occurred(self, State state, int times) except -1

    @cython.final
    @cython.locals(played=Py_ssize_t, alike=Py_ssize_t, place=Py_ssize_t, earlier=State)
    cdef Py_ssize_t _most_occurrences(self, State state) except -1

    @cython.final
    @cython.locals(earlier=State)
    cdef long _occurrences(self, State state) except -1

    @cython.final
    cdef _termination(self, claim_draw)

    @cython.final
    cdef int _recall(self, State now, list past, list moves) except -1

    cdef int _copy_into(self, BoardHistory board, Py_ssize_t plies) except -1

cdef bint _same_fen(State one, State other) noexcept
cdef int _usable_target(State state) noexcept

@cython.locals(own=u64)
cdef bint _cannot_mate(State state, bint color) noexcept

cdef bint _neither_can_mate(State state) noexcept
cdef bint _clock_reached(State state, int plies) except -1

@cython.locals(moves=list)
cdef list _successors(State state)

cdef u64 _count_leaves(BoardAttributes board, int depth) except? 0
