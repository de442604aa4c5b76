cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u64
from dicechess.classic cimport _attributes, _move, _movegen, _square_set
from dicechess.classic._attributes cimport BoardAttributes
from dicechess.classic._placement cimport BoardPlacement
from dicechess.classic._state cimport State

cdef int NO_SQUARE, UNKNOWN
cdef u64 ALL, RANK_1, RANK_8, FILE_A, FILE_H
cdef u64[64] BIT

cdef class MoveView:
    cdef readonly BoardAttributes board
    cdef bint _legal

@cython.final
cdef class LegalMoveGenerator(MoveView):
    pass

@cython.final
cdef class PseudoLegalMoveGenerator(MoveView):
    pass

cdef class BoardPlay(BoardPlacement):
    pass

@cython.locals(view=LegalMoveGenerator)
cdef LegalMoveGenerator _legal_moves(BoardAttributes board)

cdef int _count(State state, bint legal) except -1

@cython.locals(moves=list, count=int)
cdef _listed(State state, u64 origins, u64 targets, bint legal)

@cython.locals(moves=list)
cdef _captures(State state, from_mask, to_mask, bint legal)

@cython.locals(moves=list)
cdef _en_passant(State state, from_mask, to_mask, bint legal)

cdef int _beside(int corner) noexcept

@cython.locals(code=int, corner=int)
cdef castling_form(State state, move, bint to_rook)

cdef bint _allows(State state, move, bint legal) except -1

@cython.locals(origin=int, destination=int, corner=int)
cdef State after(State state, int code, move)

cdef u64 _touched(int code) noexcept
cdef bint takes(State state, int code) noexcept

@cython.locals(origin=int, destination=int)
cdef bint _is_en_passant(State state, int code) noexcept

cdef int files_crossed(int code) noexcept
cdef bint castles(State state, int code) noexcept
