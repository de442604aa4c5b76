cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u8, u64
from dicechess._core.board cimport Board

cdef int MOVE_MASK, PROMOTION
cdef u64 FILE_A
cdef const u8 *_LETTERS
cdef const u8 *_PROMOTIONS
cdef const u8 *_FILES
cdef const u8 *_RANKS

@cython.locals(out=u8[160], end=int, face=int, white=bint)
cpdef str dfen(Board board, tuple dice)

@cython.locals(out=u8[72])
cpdef str placement(Board board)

@cython.locals(out=u8[4])
cpdef str rights(Board board)

@cython.locals(out=u8[24], end=int, move=int)
cpdef str uci(u64 turn)

cdef int _write_letter(int letter, u8 *out, int end) noexcept
cdef int _write_square(int square, u8 *out, int end) noexcept
cdef int _write_count(u64 count, u8 *out, int end) noexcept

@cython.locals(occupied=u64, pieces=u64, first=int, file=int, written=int)
cdef int _write_placement(Board board, u8 *out, int end) noexcept

@cython.locals(index=int, letter=int, white=bint, kingside=bint, outer=u64, rook=u64)
cdef int _write_rights(Board board, u8 *out, int end) noexcept

@cython.locals(file=int, on_file=u64)
cdef int _write_targets(u64 targets, u8 *out, int end) noexcept
