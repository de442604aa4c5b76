cimport cython

from dicechess._core cimport attacks, bits
from dicechess._core.bits cimport u64

cdef int PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_SQUARE, UNKNOWN, A1, C1, D1, E1, F1, G1, H1
cdef u64 _WHITE_CORNERS, _BLACK_CORNERS, _WHITE_TO_MOVE
cdef u64[64] BIT, ROOK_RAYS, BISHOP_RAYS, _SQUARE_KEYS
cdef u64[128] PAWN_ATTACKS
cdef u64[896] _PIECE_KEYS
cdef u64[4096] BETWEEN

@cython.final
cdef class State:
    cdef public u64 pawns, knights, bishops, rooks, queens, kings, promoted
    cdef public u64 ours, theirs, occupied, rights
    cdef public long long clock, number
    cdef public int target
    cdef public bint turn
    cdef u64 placement_key, checkers, pinned, _key
    cdef long long quiet
    cdef int king, move_count
    cdef bint surveyed, hashed

    cdef void forget(self) noexcept

    @cython.locals(state=State)
    cdef State copy(self)

    @cython.locals(state=State)
    cdef State with_pieces_of(self, State other)

    @cython.locals(state=State)
    cdef State mirrored(self)

    cdef u64 side(self, bint color) noexcept
    cdef u64 of_kind(self, int kind) noexcept

    @cython.locals(bit=u64)
    cdef int kind_at(self, int square) noexcept

    @cython.locals(side=u64, found=u64, straight=u64, diagonal=u64)
    cdef u64 attackers(self, bint color, int square, u64 occupied) noexcept

    cdef u64 _leapers(self, bint color, int square) noexcept

    @cython.locals(king=int, checkers=u64, pinned=u64, snipers=u64, sniper=int, shield=u64)
    cdef void find_checks_and_pins(self) noexcept

    cdef bint in_check(self) noexcept

    @cython.locals(rooks=u64)
    cdef u64 castling_rooks(self) noexcept

    @cython.locals(rank=int)
    cdef int castling_corner(self, int origin, int destination) noexcept

    @cython.locals(victim=u64, capturers=u64, rest=u64, capturer=u64, occupied=u64)
    cdef u64 en_passant_capturers(self, bint legal) noexcept

    cdef u64 key(self) noexcept

    @cython.locals(key=u64, marked=u64)
    cdef u64 _hash(self) noexcept

    @cython.locals(key=u64, rest=u64, square=int, white=int)
    cdef void _hash_placement(self) noexcept

    @cython.locals(bit=u64)
    cdef void _toggle(self, int square, int kind, bint ours) noexcept

    @cython.locals(kind=int)
    cdef int lift(self, int square) noexcept

    cdef void put(self, int square, int kind, bint color) noexcept

    @cython.locals(state=State)
    cdef State after(self, int code)

    @cython.locals(kind=int, corner=int, stride=int, promoted=bint)
    cdef void _move(self, int origin, int destination, int promotion, int target) noexcept

    @cython.locals(rank=int, kingside=bint)
    cdef void _castle(self, int origin, int corner) noexcept
