cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u8, u64

cdef int PAWN, KNIGHT, ROOK, KING
cdef int DOUBLE_STEP, KINGSIDE, QUEENSIDE, CAPTURE, EN_PASSANT, PROMOTION, MOVE_MASK
cdef int A1, C1, D1, E1, F1, G1, H1, E8
cdef u64 RANK_1, RANK_3, RANK_4, RANK_5, RANK_6, RANK_8
cdef u64[64] BIT

@cython.locals(spent=int, flag=int)
cpdef int dice_spent(u64 turn) noexcept

@cython.final
cdef class Board:
    cdef u64[7] kinds
    cdef u8[64] squares
    cdef public u64 white, black, rights, targets
    cdef public bint white_to_move, chess960
    cdef public long long clock, number

    @cython.locals(board=Board)
    cpdef Board copy(self)

    cpdef u64 pieces(self, int kind, bint white) noexcept

    cpdef int kind_at(self, int square) noexcept

    cpdef void toggle(self, int square, int kind, bint white) noexcept

    @cython.locals(rank=u64, king=u64, rooks=u64)
    cpdef u64 wing(self, bint white, bint kingside) noexcept

    @cython.locals(rooks=u64)
    cpdef u64 outer_rook(self, bint white, bint kingside) noexcept

    cpdef bint captures_king(self, u64 turn) noexcept

    @cython.locals(board=Board)
    cpdef Board after_moves(self, u64 turn)

    @cython.locals(board=Board)
    cpdef Board after_turn(self, u64 turn)

    @cython.locals(origin=int, destination=int, flag=int, kind=int, victim=int, white=bint)
    cdef void _play(self, int move) noexcept

    @cython.locals(rank=int, kingside=bint, rook=int, white=bint)
    cdef void _castle(self, int king, int written, int flag) noexcept

    @cython.locals(homes=u64, rooks=u64, behind_white=u64, behind_black=u64)
    cpdef void drop_invalid_rights_and_targets(self) noexcept
