"""Classical chess, with python-chess's names and meanings.

>>> import dicechess.classic as chess
>>> board = chess.Board()
>>> board.push_san("e4")
Move.from_uci('e2e4')
>>> board.legal_moves.count(), chess.perft(board, 3)
(20, 13160)

A ``State`` is one position, and ``_movegen`` lists its moves. ``Board`` is built on them in layers:
``_attributes``, ``_placement``, ``_play``, ``_history`` and ``_setup`` are compiled where possible
and keep to the habits of ``dicechess._core``; ``_board`` adds the rest in plain Python.
"""

from dicechess import __version__
from dicechess.classic import _bitboards, _geometry, _piece, _squares, _status
from dicechess.classic._bitboards import *  # noqa: F403
from dicechess.classic._board import Board
from dicechess.classic._errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError
from dicechess.classic._explain import explain_move
from dicechess.classic._fen import STARTING_BOARD_FEN, STARTING_FEN, EnPassantSpec
from dicechess.classic._geometry import *  # noqa: F403
from dicechess.classic._history import MAX_PERFT_DEPTH, perft
from dicechess.classic._move import Move
from dicechess.classic._outcome import Outcome, Termination
from dicechess.classic._piece import *  # noqa: F403
from dicechess.classic._play import LegalMoveGenerator, PseudoLegalMoveGenerator
from dicechess.classic._square_set import IntoSquareSet, SquareSet
from dicechess.classic._squares import *  # noqa: F403
from dicechess.classic._status import *  # noqa: F403
from dicechess.classic._tidy import tidy_fen

__all__ = [
    "MAX_PERFT_DEPTH",
    "STARTING_BOARD_FEN",
    "STARTING_FEN",
    "AmbiguousMoveError",
    "Board",
    "EnPassantSpec",
    "IllegalMoveError",
    "IntoSquareSet",
    "InvalidMoveError",
    "LegalMoveGenerator",
    "Move",
    "Outcome",
    "PseudoLegalMoveGenerator",
    "SquareSet",
    "Termination",
    "__version__",
    "explain_move",
    "perft",
    "tidy_fen",
]
__all__ += _bitboards.__all__
__all__ += _geometry.__all__
__all__ += _piece.__all__
__all__ += _squares.__all__
__all__ += _status.__all__
