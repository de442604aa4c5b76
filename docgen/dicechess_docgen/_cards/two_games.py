"""The rules page's pairs of boards: one position, judged by each game's engine."""

from functools import cache

from dicechess import Position
from dicechess import perft as dice_perft
from dicechess.classic import STARTING_FEN, Board, perft
from dicechess_scenarios._variants import VARIANTS
from dicechess_scenarios._view import PositionView

from .figure import Figure

# For each classical rule: a position, the roll that Dice Chess has in it, and a move to ask about.
CONTRASTS = {
    "movement": ("6k1/8/8/8/8/7N/2P5/R3K3 w - - 0 1", "PN", "a1a5"),
    "pin": ("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "N", "e2c3"),
    "check": ("4r2k/8/8/8/8/8/1P6/4K3 w - - 0 1", "P", "b2b4"),
    "castling": ("1k3r2/8/8/8/8/8/7P/4K2R w K - 0 1", "RK", "e1g1"),
    "en-passant": ("7k/8/8/K1Pp3r/8/8/8/8 w - d6 0 9", "P", "c5d6"),
    "promotion": ("8/4P3/8/8/1k6/8/8/6K1 w - - 0 1", "PB", "e7e8q"),
    "game-end": ("6k1/8/8/8/8/8/5PPP/r5K1 w - - 0 1", "K", "g1h1"),
}


class ContrastFigure(Figure):
    """The position in one of the two games, and that game's verdict on a move."""

    def __init__(self, variant: str, position: Position, move: str) -> None:
        super().__init__(PositionView(VARIANTS[variant], position))
        self.verdict = self.game.explain_move(position, move)


@cache
def contrasts() -> dict[str, tuple[ContrastFigure, ContrastFigure]]:
    pairs = {}
    for rule, (fen, dice, move) in CONTRASTS.items():
        position = Position.from_dfen(fen)
        pairs[rule] = (
            ContrastFigure("dice", position.with_dice(dice), move),
            ContrastFigure("classic", position, move),
        )
    return pairs


@cache
def opening_counts() -> dict[str, list[int]]:
    """From the start: the turns with one to three pawn dice, and each game's perft."""
    start, depths = Position.from_dfen(STARTING_FEN), (1, 2, 3)
    return {
        "dice": [start.with_dice("P" * dice).count_turns() for dice in depths],
        "rolls": [dice_perft(start, 1)],
        "classic": [perft(Board(), depth) for depth in depths],
    }
