cimport cython

from dicechess._core cimport bits, reader, writer
from dicechess._core.bits cimport u64
from dicechess._core.board cimport Board

cdef class Position:
    cdef readonly Board _board
    cdef readonly tuple _dice

    @cython.locals(position=Position)
    cpdef Position _after_turn(self, u64 turn)
