"""Small scenarios and suites that the tests of checking, pytest and the commands share."""

import json

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
CASTLING = "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK"
KING_HUNT = "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN"

FREE_A_ROOK = {
    "id": "free-a-rook",
    "title": "Only edge pawns free a rook",
    "tags": ["maximum"],
    "fen": f"{START} PR",
    "expectedMoves": ["a2a3", "a2a4", "h2h3", "h2h4"],
}
CASTLE = {
    "id": "short",
    "title": "Two dice are spent at once",
    "tags": ["castling"],
    "fen": CASTLING,
    "legalTurns": ["e1g1"],
}
WRONG = {
    **FREE_A_ROOK,
    "id": "wrong",
    "title": "A mistaken list",
    "expectedMoves": ["a2a3", "a2a4", "h2h3", "e2e3"],
}
DROPPED_RIGHT = {
    "id": "no-rook",
    "title": "A right without its rook",
    "fen": "4k3/8/8/8/8/8/8/4K3 w K - 0 1 K",
    "expectedTurnCount": 5,
}

# A published entry whose list of moves is abridged.
ABRIDGED = {
    "fen": "rnbqkbnr/ppp1pppp/8/3pP3/2B5/5Q2/PPPP1PPP/RNB1K1NR w KQkq d6 0 1",
    "dice": [1],
    "expectedMoves": ["e5e6", "e5d6", "c2c3", "d2d3", "d2d4", "h2h4"],
}
LEFT_OUT = ("a2a3", "a2a4", "b2b3", "b2b4", "g2g3", "g2g4", "h2h3")

LOUD_TITLE = "[bold red]Échec[/] <b>&amp; \x1b[2J\x07 шах"


def write_suite(path, *scenarios):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(scenarios, indent=2), encoding="utf-8")
    return path
