"""The figures on the rules page."""

from dicechess_scenarios._variants import VARIANTS
from dicechess_scenarios._view import PositionView

from .figure import Figure

EXAMPLES = {
    "dice": "6k1/8/8/8/8/7N/2P5/R3K3 w - - 0 1 PN",
    "movement": "7k/8/8/3p4/8/1P1R4/8/K7 w - - 0 1 R",
    "no-check": "3r3k/8/8/8/8/8/8/4K3 w - - 0 1 K",
    "king-capture": "8/8/2k5/8/1N6/8/8/7K w - - 0 1 NN",
    "maximum": "6k1/8/8/8/8/8/1P1P2P1/2B3K1 w - - 0 1 PB",
    "pass": "6k1/8/8/8/4p3/4P3/8/6K1 w - - 0 1 PBQ",
    "whole-turn": "8/8/8/2k3p1/8/1N6/6P1/7K w - - 0 1 PPN",
    "castling": "1k3r2/8/8/8/8/8/7P/4K2R w K - 0 1 RK",
    "castling-forbidden": "1k6/8/8/8/8/6P1/7B/4K2R w K - 0 1 BRK",
    "promotion": "8/4P3/8/1k6/8/8/8/6K1 w - - 0 1 PB",
    "en-passant": "6k1/8/8/2pPp3/8/8/8/6K1 w - c6e6 0 9 P",
    "chess960": "6k1/8/8/8/8/8/PPP5/RK6 w Q - 0 1 RK",
    "capture-odds": "8/8/2k5/8/1N6/8/8/7K w - - 0 1",
}


def worked_examples() -> dict[str, Figure]:
    figures = {}
    for rule, dfen in EXAMPLES.items():
        game = VARIANTS["dice960" if rule == "chess960" else "dice"]
        figures[rule] = Figure(PositionView(game, game.position(dfen)))
    return figures
