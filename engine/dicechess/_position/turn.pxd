cimport cython

from dicechess._core cimport board, fans, writer
from dicechess._core.bits cimport u64
from dicechess._core.store cimport Cursor
# position imports this module too. That works because it is imported first, and a compiled
# module's classes exist before its first line runs.
from dicechess._position.position cimport Position

cdef class Turn:
    cdef readonly Position _start
    cdef readonly u64 _packed

@cython.final
cdef class _TurnIterator:
    cdef Position start
    cdef Cursor cursor
    cdef long long left

    @cython.locals(turn=Turn)
    cdef Turn _turn(self, u64 line)
