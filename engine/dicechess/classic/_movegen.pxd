cimport cython

from dicechess._core cimport attacks, bits
from dicechess._core.bits cimport u64
from dicechess.classic cimport _move
from dicechess.classic._state cimport State

cdef int KNIGHT, QUEEN, NO_SQUARE, USUAL_MOVES, A1, E1, H1
cdef u64 ALL, _BACK_RANKS, _WHITE_DOUBLES, _BLACK_DOUBLES
cdef u64[64] BIT
cdef u64[128] PAWN_ATTACKS
cdef u64[4096] BETWEEN, LINES

@cython.locals(count=int, pinned=u64, checkers=u64, king=u64, useful=u64, wary_king=int)
cdef int generate(State state, u64 origins, u64 targets, bint legal, list moves) except -1

@cython.locals(count=int, origin=int, reach=u64)
cdef int _pieces(State state, u64 pieces, u64 targets, u64 pinned, int king, list moves) except -1

@cython.locals(rest=u64, step=int, occupied=u64)
cdef u64 _safe_steps(State state, u64 steps) noexcept

@cython.locals(count=int, rooks=u64, king=int, corner=int, step=int)
cdef int castling(State state, u64 origins, u64 targets, list moves) except -1

@cython.locals(count=int, origin=int, reach=u64, victims=u64, beside=u64, row=int)
cdef int _pawn_captures(State state, u64 pawns, u64 targets, u64 pinned, list moves) except -1

@cython.locals(single=u64, twice=u64, stride=int, count=int)
cdef int _pawn_steps(State state, u64 pawns, u64 targets, u64 pinned, list moves) except -1

@cython.locals(capturers=u64, rest=u64, origin=int)
cdef int en_passant(State state, u64 origins, u64 targets, bint legal, list moves) except -1

@cython.locals(rest=u64, destination=int)
cdef int _add(int origin, u64 destinations, list moves) except -1

@cython.locals(rest=u64, destination=int, code=int, kind=int)
cdef int _add_pawn_moves(int origin, int stride, u64 destinations, list moves) except -1

cdef bint has_legal_move(State state) except -1

@cython.locals(origin=int, destination=int, promotion=int, corner=int, count=int)
cdef bint allows(State state, int code, bint legal) except -1

@cython.locals(moves=list, leaves=u64)
cdef u64 count_leaves(State state, int depth) except? 0
