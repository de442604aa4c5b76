cimport cython

from dicechess._core cimport fans, writer
from dicechess._core.bits cimport u64
from dicechess._core.store cimport Cursor
from dicechess._position cimport Position

cdef u64 KING, KINGSIDE, QUEENSIDE

cdef class Turn:
    cdef readonly Position _start
    cdef readonly u64 _packed

@cython.final
cdef class _Reading:
    cdef Position start
    cdef Cursor cursor
    cdef long long left

    @cython.locals(turn=Turn)
    cdef Turn _turn(self, u64 line)
