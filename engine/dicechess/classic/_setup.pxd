from dicechess.classic cimport _fen, _status
from dicechess.classic._history cimport BoardHistory
from dicechess.classic._state cimport State

cdef State _START, _EMPTY
cdef object STARTING_FEN, STATUS_VALID

cdef class BoardSetup(BoardHistory):
    pass

cdef int _begin(BoardHistory board, State state) except -1
