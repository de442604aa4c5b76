cimport cython

from dicechess._core cimport bits
from dicechess._core.bits cimport u8, u64
from dicechess._core.board cimport Board

cdef int MOVE_MASK, PROMOTION
cdef u64 FILE_A
cdef u8[16] _LETTERS
cdef u8[4] _PROMOTIONS
cdef u8[8] _FILES, _RANKS

@cython.locals(out=u8[160], end=size_t, face=int, white=bint)
cpdef str dfen(Board board, tuple dice)

@cython.locals(out=u8[72])
cpdef str placement(Board board)

@cython.locals(out=u8[4])
cpdef str rights(Board board)

@cython.locals(out=u8[24], end=size_t, move=int)
cpdef str uci(u64 turn)

cdef size_t _write_letter(int letter, u8 *out, size_t end) noexcept
cdef size_t _write_square(int square, u8 *out, size_t end) noexcept
cdef size_t _write_count(u64 count, u8 *out, size_t end) noexcept

@cython.locals(occupied=u64, pieces=u64, first=Py_ssize_t, file=size_t, written=size_t)
cdef size_t _write_placement(Board board, u8 *out, size_t end) noexcept

@cython.locals(index=int, letter=int, white=bint, kingside=bint, outer=u64, rook=u64)
cdef size_t _write_rights(Board board, u8 *out, size_t end) noexcept

@cython.locals(file=int, on_file=u64)
cdef size_t _write_targets(u64 targets, u8 *out, size_t end) noexcept
