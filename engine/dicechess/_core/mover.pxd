cimport cython

from dicechess._core cimport attacks, bits
from dicechess._core.bits cimport u64
from dicechess._core.board cimport Board

cdef int PAWN, KNIGHT, ROOK, KING
cdef int QUIET, DOUBLE_STEP, KINGSIDE, QUEENSIDE, CAPTURE, EN_PASSANT, PROMOTION
cdef int MIRROR, MOVE_MASK
cdef int A1, B1, C1, D1, E1, F1, G1, H1
cdef u64 ALL, FILE_A, FILE_H, RANK_1, RANK_3, RANK_6, RANK_8
cdef u64[64] BIT

cdef class Mover:
    cdef u64[7] mine
    cdef u64[4] unmoved
    cdef u64 us, them, their_king, rights, targets
    cdef int[7] dice
    cdef int rolled, spent, mirror
    cdef int[3300] steps

    @cython.final
    @cython.locals(face=int, kind=int, white=bint)
    cdef void _load(self, Board board, tuple dice)

    @cython.final
    cdef u64 view(self, u64 bitboard) noexcept

    @cython.final
    cdef int move_of(self, int step) noexcept

    @cython.final
    cdef bint takes_king(self, int step) noexcept

    @cython.final
    @cython.locals(kind=int)
    cdef int generate(self, int start) noexcept

    @cython.final
    @cython.locals(pieces=u64, reach=u64, origin=int, destination=int, flag=int)
    cdef int generate_kind(self, int kind, int end) noexcept

    @cython.final
    @cython.locals(pawns=u64, empty=u64, single=u64)
    cdef int _generate_pawns(self, int end) noexcept

    @cython.final
    @cython.locals(entitled=u64)
    cdef u64 _en_passant(self, u64 edge, int stride) noexcept

    @cython.final
    @cython.locals(destination=int, step=int, choice=int)
    cdef int _add_pawn_moves(self, u64 destinations, int stride, int flag, int end) noexcept

    @cython.final
    @cython.locals(unmoved=u64, occupied=u64)
    cdef int _generate_castling(self, int end) noexcept

    @cython.final
    @cython.locals(count=int, pieces=u64, reach=u64)
    cdef int mobility(self, int kind) noexcept

    @cython.final
    @cython.locals(pawns=u64, empty=u64, single=u64, left=u64, right=u64, promoting=u64, count=int)
    cdef int _pawn_mobility(self) noexcept

    @cython.final
    @cython.locals(unmoved=u64)
    cdef void make(self, int step) noexcept

    @cython.final
    cdef void unmake(self, int step) noexcept

    @cython.final
    @cython.locals(kind=int, flag=int, destination=u64, path=u64)
    cdef void _toggle(self, int step, int sign) noexcept

    @cython.locals(move=int, kind=int)
    cpdef void replay(self, u64 turn) noexcept

    @cython.locals(index=int)
    cpdef list pseudo_legal_moves(self)
