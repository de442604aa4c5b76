cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u64
from dicechess.classic._state cimport State

cdef int NO_SQUARE
cdef u64 _BACK_RANKS, _DARK_SQUARES
cdef u64[64] BIT
cdef u64[4096] LINES

@cython.locals(our_kings=int, their_kings=int)
cdef status_of(State state)

@cython.locals(kings=u64)
cdef bint can_take_king(State state) noexcept

cdef int _pawns_needed(State state, u64 side) noexcept
cdef int _beyond(u64 pieces, int original) noexcept

@cython.locals(target=int)
cdef bint _follows_double_step(State state) noexcept

@cython.locals(checkers=u64, count=int, pawn=u64, before=u64, already=bint, sliders=u64, line=u64)
cdef bint _no_move_gives_this_check(State state) noexcept
