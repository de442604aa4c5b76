cimport cython

from dicechess._core cimport bits, fans, threats
from dicechess._core.bits cimport u64
from dicechess._core.board cimport Board
from dicechess._core.turns cimport Walker

cdef int PAWN, KNIGHT, CAPTURE, EN_PASSANT, PROMOTION, _WIN
cdef u64 ALL, STEP_MASK, _GOLDEN, _MIX_1, _MIX_2
cdef int[7] _VALUES
cdef u64[343] ROLLS_WITH

@cython.locals(total=int, kind=int, lead=int)
cpdef int balance(Board board, bint white) noexcept

cdef class MaterialWalker(Walker):
    cdef int[64] worth

    @cython.final
    @cython.locals(kind=int, pieces=u64)
    cdef void _load_values(self, Board board) noexcept

    @cython.final
    @cython.locals(gain=int, flag=int)
    cdef int gain(self, u64 line) noexcept

    @cython.final
    cdef int score(self, u64 line) noexcept

    @cython.final
    cdef u64 same_score(self, u64 head, u64 reach) noexcept

cdef class Greedy(MaterialWalker):
    cdef u64 state, ties, head, reach
    cdef int best

    @cython.locals(index=int, gain_before=int, before=u64, head=u64, reach=u64, same_score=u64)
    cdef int visit(self) except -1

    @cython.final
    @cython.locals(count=u64)
    cdef void _offer(self, int score, u64 head, u64 reach) noexcept

    @cython.final
    @cython.locals(mixed=u64)
    cdef u64 _draw(self, u64 bound) noexcept

cdef class Ranker(MaterialWalker):
    cdef dict ranked
    cdef object keep_going
    cdef int room, best

    @cython.locals(index=int, score=int, head=u64, reach=u64, same_score=u64)
    cdef int visit(self) except -1

    @cython.final
    @cython.locals(lines=list)
    cdef void _keep(self, int score, u64 head, u64 reach)

cdef class BestGainSearch(MaterialWalker):
    cdef int[343] gains
    cdef object in_time

    @cython.locals(by_roll=int[56], sequence=int, roll=int, paying=u64)
    cpdef object best_gains(self, object in_time)

    @cython.final
    @cython.locals(end=int, index=int, sequence=int, gain=int, finished=bint)
    @cython.locals(head=u64, reach=u64, line=u64)
    cdef bint _search(self, int before, int gain_before, int start) except -1
