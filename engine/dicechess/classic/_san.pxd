cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u64
from dicechess.classic cimport _attributes, _move, _movegen, _play
from dicechess.classic._state cimport State

cdef int PAWN, NO_SQUARE
cdef u64 ALL, FILE_A, FILE_H, RANK_1
cdef u64[64] BIT
cdef list SQUARE_NAMES
cdef object PIECE_LETTERS

cdef str _sign(State following)

@cython.locals(others=u64, target=u64)
cdef str _disambiguation(State state, int kind, int origin, int destination)

@cython.locals(end=Py_ssize_t, promotion=int, kind=int, file=u64, rank=u64, destination=int)
cdef list _candidates(State state, str san)

cdef int _letter_before(str text, Py_ssize_t end) except -1

@cython.locals(moves=list)
cdef list _fitting(State state, u64 origins, int destination, int promotion)

cdef list _if_legal(State state, int origin, int destination, int promotion)
