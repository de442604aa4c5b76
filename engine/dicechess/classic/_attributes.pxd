cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u64
from dicechess.classic._state cimport State
from dicechess.classic._tally cimport Tally

cdef int NO_SQUARE, _MANY_PLIES
cdef u64 ALL
cdef object _ALL, _COUNTER_FLOOR, _COUNTER_CEILING, index
cdef State _EMPTY

cpdef int checked_square(square) except -1
cdef u64 bitboard(mask) except? 0
cdef long long checked_counter(value) except? -1

@cython.locals(state=State)
cdef State state_of(tuple fields)
cdef tuple fields_of(State state)

cdef class BoardAttributes:
    cdef State _now
    cdef list _past
    cdef Tally _seen
    cdef public list move_stack

    cdef int _start(self, State state) except -1

cdef State present(BoardAttributes board)

@cython.final
cdef class OccupiedByColor:
    cdef BoardAttributes _board

@cython.locals(view=OccupiedByColor)
cdef OccupiedByColor _occupied_by_color(BoardAttributes board)
