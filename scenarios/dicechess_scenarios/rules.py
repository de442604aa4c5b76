"""The names of the rules.

A rule's id is at once a scenario tag, the ``rule`` of an explanation and an anchor on the
catalog's rules page. Each game has its own rules, and a classical anchor starts with ``classic-``.
"""

__all__ = ["CLASSIC_RULES", "RULES"]

RULES: dict[str, str] = {
    "dice": "Dice pick the pieces",
    "movement": "How the pieces move",
    "micro-moves": "Micro-moves",
    "no-check": "There is no check",
    "king-capture": "Capturing the king",
    "maximum": "The Maximum Micro-moves Rule",
    "pass": "Passing",
    "whole-turn": "A turn is judged whole",
    "castling": "Castling",
    "promotion": "Promotion",
    "en-passant": "En passant",
    "clocks": "Clocks and the draw",
    "dfen": "Writing a position down",
    "chess960": "Chess960 layouts",
    "perft": "Counting turns with perft",
    "capture-odds": "The odds of taking the king",
}

CLASSIC_RULES: dict[str, str] = {
    "movement": "One move a turn",
    "pin": "Pins",
    "check": "Check",
    "castling": "Castling",
    "en-passant": "En passant",
    "promotion": "Promotion",
    "game-end": "How a game ends",
    "perft": "Counting with perft",
}
