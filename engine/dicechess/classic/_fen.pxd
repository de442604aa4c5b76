cimport cython

from dicechess._core cimport bits, reader, writer
from dicechess._core.bits cimport u8, u64
from dicechess._core.board cimport Board
from dicechess.classic cimport _attributes
from dicechess.classic._state cimport State

cdef int PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_SQUARE, A1, H1
cdef u64 RANK_1, RANK_8
cdef u64[64] BIT
cdef u8[16] _LETTERS
cdef dict SQUARES_BY_NAME, _USUAL_COUNTS

@cython.locals(state=State, words=list, side=str, target=str)
cdef State read(fen)

@cython.locals(count=object)
cdef long long _count(str word, name) except -1

@cython.locals(board=Board)
cdef int read_placement(State state, str placement) except -1

@cython.locals(rest=u64, promoted=u64)
cdef u64 _promoted(str placement, u64 occupied) except? 0

@cython.locals(rights=u64, whites=int, blacks=int, letter=Py_UCS4, code=int)
cdef u64 read_castling(State state, str castling) except? 1

@cython.locals(home=int, kingside=bint, kings=u64, rooks=u64, rook=u64)
cdef u64 _named_rook(State state, bint white, int capital) noexcept

@cython.locals(placement=str, rest=u64, marked=str, letter=Py_UCS4)
cdef str write_placement(State state, u64 promoted)

@cython.locals(out=u8[128], board=Board, place=int)
cdef str write_diagram(State state)

@cython.locals(board=Board, unclaimed=u64, kind=int, pieces=u64, square=int)
cdef Board _by_square(State state)

@cython.locals(rights=u64, written=str)
cdef str write_castling(State state, bint shredder)

cdef str write_target(State state, en_passant)
