from dicechess._core cimport bits

cdef list _NAMES, _WHITE_SYMBOLS, _BLACK_SYMBOLS
cdef dict _PIECES

cdef _letter(Py_ssize_t piece_type, bint white)
