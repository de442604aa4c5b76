cimport cython

from dicechess._core cimport attacks, bits
from dicechess._core.bits cimport u64
from dicechess.classic cimport _attributes, _move, _square_set

cdef int BISHOP, ROOK, QUEEN
cdef u64 ALL, FILE_A, _FILES_A_TO_F, _FILES_A_TO_G, _FILES_B_TO_H, _FILES_C_TO_H
cdef list BB_RAYS, SQUARE_NAMES, FILE_NAMES, RANK_NAMES
cdef dict _FILES_BY_NAME, _RANKS_BY_NAME
cdef u64[3] _QUARTERS
cdef u64[64] BIT
cdef u64[4096] BETWEEN

@cython.locals(squares=u64, flipped=u64, file=int)
cpdef u64 flip_horizontal(bb) except? 0

@cython.locals(level=int, distance=int, unlike=u64)
cdef u64 _transposed(u64 squares) noexcept

@cython.locals(jumps=int, origins=u64)
cdef int _jumps(u64 reached, u64 goal) noexcept

cdef _number(dict numbers, name, str wanted)
cdef u64 _slide(int kind, square, occupied) except? 0
cdef _raised(b, int places, u64 kept)
cdef _lowered(b, int places, u64 kept)
