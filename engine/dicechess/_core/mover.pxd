cimport cython

from dicechess._core cimport bits, fans
from dicechess._core.bits cimport u64
from dicechess._core.board cimport Board

cdef int PAWN, KNIGHT, ROOK, KING
cdef int KINGSIDE, QUEENSIDE, CAPTURE, EN_PASSANT, PROMOTION, MIRROR, MOVE_MASK, ORDINARY
cdef int A1, C1, D1, F1, G1, H1
cdef u64 ALL, FILE_A, FILE_H, RANK_1, RANK_6, STEP_MASK
cdef u64[64] BIT
cdef int[7] DIE

cdef u64 _span(int one, int other) noexcept

cdef class Mover:
    cdef u64[7] mine
    cdef u64[4] unmoved
    cdef u64 us, them, their_king, rights, targets
    cdef u64 line
    cdef int dice, spent, mirror
    cdef bint chess960
    cdef u64[890] fans

    @cython.final
    @cython.locals(face=int, kind=int, white=bint)
    cdef void _load(self, Board board, tuple dice)

    @cython.final
    cdef u64 view(self, u64 bitboard) noexcept

    @cython.final
    cdef int move_of(self, u64 line) noexcept

    @cython.final
    cdef bint takes_king(self, u64 line) noexcept

    @cython.final
    cdef int dice_for(self, int kind) noexcept

    @cython.final
    @cython.locals(dice=int, kind=int)
    cdef int generate(self, u64 *out, int end) noexcept

    @cython.final
    @cython.locals(line=u64, pieces=u64)
    cdef int generate_kind(self, int kind, u64 *out, int end) noexcept

    @cython.final
    @cython.locals(moved=int, flag=int, dice=int, kind=int, one_kind=bint, ordinary=bint)
    @cython.locals(line=u64, path=u64, us=u64, them=u64, pieces=u64)
    cdef int generate_endings(self, u64 head, u64 reach, u64 *out, int end) noexcept

    @cython.final
    @cython.locals(targets=u64, entitled=u64, head=u64)
    cdef int _generate_en_passant(self, u64 *out, int end) noexcept

    @cython.final
    @cython.locals(unmoved=u64, rooks=u64, crossed=u64, head=u64)
    @cython.locals(king=int, rook=int, flag=int, king_to=int, rook_to=int)
    cdef int _generate_castling(self, u64 *out, int end) noexcept

    @cython.final
    @cython.locals(unmoved=u64)
    cdef void make(self, u64 line) noexcept

    @cython.final
    cdef void unmake(self, u64 line) noexcept

    @cython.final
    @cython.locals(kind=int, flag=int, destination=u64, path=u64)
    cdef void _toggle(self, int step, int sign) noexcept

    @cython.final
    @cython.locals(kingside=bint, rook=u64, king_path=u64, rook_path=u64)
    cdef void _toggle_special(self, int flag, u64 destination, int sign) noexcept

    @cython.locals(move=int, kind=int)
    cpdef void replay(self, u64 turn) noexcept

    @cython.locals(line=u64)
    cpdef int follow(self, str uci) except -1

    @cython.final
    cdef bint has_won(self) noexcept

    @cython.final
    @cython.locals(origin=int, destination=int, promotion=int, index=int, flag=int)
    @cython.locals(squares=u64, reach=u64, line=u64)
    cdef u64 _find(self, str uci) except? 0

    @cython.locals(moves=list, index=int, reach=u64)
    cpdef list pseudo_legal_moves(self)
