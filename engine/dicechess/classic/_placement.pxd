cimport cython

from dicechess._core cimport attacks as piece_attacks, bits
from dicechess._core.bits cimport u64
from dicechess.classic cimport _attributes, _fen, _square_set
from dicechess.classic._attributes cimport BoardAttributes
from dicechess.classic._state cimport State

cdef int PAWN, KING
cdef u64 ALL
cdef u64[64] BIT
cdef u64[128] PAWN_ATTACKS
cdef u64[4096] BETWEEN, LINES
cdef list _PIECES

cdef class BoardPlacement(BoardAttributes):
    pass

cdef int _checked_kind(piece_type) except -1

@cython.locals(kind=int)
cdef int _piece_number(State state, int square) noexcept

@cython.locals(kind=int)
cdef u64 _attacks_from(State state, int square) noexcept

cdef u64 _attackers(State state, bint color, square, occupied) except? 0

@cython.locals(kings=u64, king=int, line=u64, snipers=u64, between=u64)
cdef u64 _pin_line(State state, bint color, int square) noexcept
