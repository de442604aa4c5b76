"""The worked positions on the rules page. The engine draws their moves."""

from dataclasses import dataclass

from dicechess import Position

from .._drawing import Diagram, draw_board
from .._text import describe
from .odds import king_captures, likeliest_moves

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


@dataclass(frozen=True)
class Example:
    position: Position
    diagram: Diagram
    alt: str


def worked_examples() -> dict[str, Example]:
    return {
        rule: _example(Position.from_dfen(dfen, chess960=rule == "chess960"))
        for rule, dfen in EXAMPLES.items()
    }


def _example(position: Position) -> Example:
    legal = {move.uci() for move in position.legal_moves()}
    if not position.dice:
        legal = likeliest_moves(king_captures(position))
    forbidden = {move.uci() for move in position.pseudo_legal_moves()} - legal
    diagram = draw_board(position, legal=legal, forbidden=forbidden)
    return Example(position, diagram, describe(position))
