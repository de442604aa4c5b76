cimport cython

from dicechess._core cimport bits, reader
from dicechess._core.bits cimport u64
from dicechess._core.board cimport Board
from dicechess.classic cimport _attributes
from dicechess.classic._state cimport State

cdef int PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_SQUARE, A1, H1
cdef u64 RANK_1, RANK_8
cdef u64[64] BIT
cdef dict SQUARES_BY_NAME

@cython.locals(state=State, words=list, side=str, target=str)
cdef State read(fen)

@cython.locals(plain=cython.longlong, count=object)
cdef long long _count(str word, name) except -1

@cython.locals(board=Board)
cdef int read_placement(State state, str placement) except -1

@cython.locals(rest=u64, promoted=u64)
cdef u64 _promoted(str placement, u64 occupied) except? 0

@cython.locals(rights=u64, whites=int, blacks=int, letter=Py_UCS4, code=int)
cdef u64 read_castling(State state, str castling) except? 1

@cython.locals(home=int, kingside=bint, kings=u64, rooks=u64, rook=u64)
cdef u64 _named_rook(State state, bint white, int capital) noexcept

@cython.locals(rights=u64, written=str)
cdef str write_castling(State state, bint shredder)

cdef str write_target(State state, en_passant)
