"""Algebraic notation, and the moving of pieces by hand on which it rests.

Nothing here asks what is legal or looks at the dice. So any turn can be named and replayed, and
neither a name nor a refusal to read one gives the engine's opinion away.
"""

from dicechess._notation import Moves, Sentence, parts_of
from dicechess.algebraic._reader import read_moves
from dicechess.algebraic._steps import Pieces, Step, pieces_of, play_by_hand
from dicechess.algebraic._writer import write_move, write_moves

__all__ = [
    "Moves",
    "Pieces",
    "Sentence",
    "Step",
    "parts_of",
    "pieces_of",
    "play_by_hand",
    "read_moves",
    "write_move",
    "write_moves",
]
