cimport cython

from dicechess._core cimport bits, fans
from dicechess._core.bits cimport u64
from dicechess._core.board cimport Board
from dicechess._core.maximum cimport MaximumSearch

cdef int KINGSIDE, QUEENSIDE
cdef u64 _SHAPE
cdef list ROLLS

# These return int because "except -1" is the cheapest way to let Ctrl-C through.

cdef class Walker(MaximumSearch):
    cdef int goal, filled
    cdef u64 *batch

    @cython.locals(batch=u64[6000])
    cdef int walk(self, int goal) except -1

    @cython.final
    @cython.locals(end=int, index=int, flag=int, left=int)
    @cython.locals(head=u64, reach=u64, ending=u64, line=u64)
    cdef int _descend(self, int start) except -1

    cdef int visit(self) except -1

    @cython.final
    @cython.locals(count=int, index=int)
    cdef int batch_size(self) noexcept

cdef class Counter(Walker):
    cdef long long total

    cpdef long long count(self, int goal) except -1

    @cython.locals(total=cython.longlong, dice=tuple)
    cpdef long long count_every_roll(self, Board board) except -1

    cdef int visit(self) except -1

cdef class ShapeCollector(Walker):
    cdef set shapes

    @cython.locals(index=int, shape=u64, reach=u64)
    cdef int visit(self) except -1

cdef class Collector(Walker):
    cdef long long total
    cdef list chunks, bounds

    @cython.locals(count=int, fans_are_smaller=bint)
    cdef int visit(self) except -1

    @cython.final
    @cython.locals(lines=u64[6000], count=int, index=int, reach=u64)
    cdef bytes _as_lines(self)
