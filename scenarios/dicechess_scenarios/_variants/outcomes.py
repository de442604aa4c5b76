"""The wording of a classical game's outcomes."""

from typing import NamedTuple


class Wording(NamedTuple):
    phrase: str  # follows "the engine finds"
    sentence: str  # stands alone, once {winner} is filled in


OUTCOME_WORDS = {
    "none": Wording("a game that goes on", "The game goes on."),
    "checkmate": Wording("checkmate", "Checkmate: {winner} wins."),
    "stalemate": Wording("stalemate", "Stalemate: the game is drawn."),
    "insufficient_material": Wording(
        "a draw by insufficient material", "Drawn: neither side has the material to mate."
    ),
    "seventyfive_moves": Wording("a draw by the 75-move rule", "Drawn by the 75-move rule."),
}
