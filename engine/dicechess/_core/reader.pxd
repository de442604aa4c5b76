cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u8, u64
from dicechess._core.board cimport Board

cdef int PAWN, KING, _MAX_DIGITS
cdef u64 RANK_1, RANK_8
cdef u64[64] BIT
cdef int[128] _KINDS
cdef dict DICE_BY_LETTERS

@cython.locals(fields=list, board=Board)
cpdef tuple read(object text, bint chess960)

@cython.locals(rank=int, file=int, letter=u8, after_gap=bint, square=int, black=bint)
cdef bint read_placement(Board board, bytes field) except -1

@cython.locals(letter=u8, rook=u64)
cdef bint _read_rights(Board board, bytes field) except -1

@cython.locals(index=int, file=int, rank=int)
cdef bint _read_targets(Board board, bytes field) except -1

@cython.locals(count=cython.longlong, letter=u8)
cdef long long read_count(bytes field) except -2

@cython.locals(rights=u64, targets=u64)
cdef bint _needs_no_fixing(Board board) noexcept
