"""The rules page's pairs of boards: one position, judged by each game's engine."""

from dataclasses import dataclass
from functools import cache

from dicechess import Explanation, Position
from dicechess import perft as dice_perft
from dicechess.classic import STARTING_FEN, Board, perft
from dicechess_scenarios._variants import VARIANTS, Variant

from .._drawing import Diagram, draw_board
from .._text import describe
from .classic import checked_king, ending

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


@dataclass(frozen=True)
class Side:
    """What one game makes of the position."""

    game: str
    position: Position
    diagram: Diagram
    alt: str
    legal_moves: int
    verdict: Explanation
    ending: str  # empty while there are moves


@cache
def contrasts() -> dict[str, tuple[Side, Side]]:
    pairs = {}
    for rule, (fen, dice, move) in CONTRASTS.items():
        position = Position.from_dfen(fen)
        pairs[rule] = (
            _side(VARIANTS["dice"], position.with_dice(dice), move, None),
            _side(VARIANTS["classic"], position, move, checked_king(position)),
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


def _side(variant: Variant, position: Position, move: str, check: int | None) -> Side:
    candidates = set(variant.candidate_moves(position))
    legal = {move for move in candidates if variant.explain_move(position, move).legal}
    return Side(
        game=variant.title,
        position=position,
        diagram=draw_board(position, legal=legal, forbidden=candidates - legal, check=check),
        alt=describe(position),
        legal_moves=len(legal),
        verdict=variant.explain_move(position, move),
        ending="" if legal else ending(position),
    )
