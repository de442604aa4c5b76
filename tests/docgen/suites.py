"""Small suites for the catalog's tests, and a reader for the pages built from them."""

import json
from html.parser import HTMLParser

from dicechess_scenarios import load_suites

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

FREE_A_ROOK = {
    "id": "free-a-rook",
    "title": "Only the edge pawns free a rook",
    "description": "Both dice can be spent, so both must be.",
    "tags": ["maximum"],
    "fen": f"{START} PR",
    "expectedMoves": ["a2a3", "a2a4", "h2h3", "h2h4"],
    "answerSource": "model",
}

CLASSICAL = [
    {"variant": "classic", **fields}
    for fields in (
        {
            "id": "pin",
            "tags": ["pin", "no-check"],
            "fen": "4r1k1/8/8/8/8/8/4B3/4K3 w - - 0 1",
            "expectedPerft": [4, 64],
        },
        {
            "id": "castle",
            "tags": ["castling"],
            "fen": "4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1",
            "expectedResults": {"e1c1": "4kr2/8/8/8/8/8/8/2KR3R b - - 1 1"},
        },
        {"id": "mate", "fen": "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "expectedOutcome": "checkmate"},
    )
]

# The right is the inner rook's. From the usual layout, e1g1 would move the rook on h1.
INNER_ROOK = {
    "id": "inner-rook",
    "variant": "dice960",
    "tags": ["castling", "chess960"],
    "fen": "4k3/8/8/8/8/8/8/4K1RR w G - 0 1 RK",
    "expectedResults": {"e1g1": "4k3/8/8/8/8/8/8/5RKR b - - 1 1"},
}
ODDS = {"id": "odds", "fen": "8/8/2k5/8/1N6/8/8/7K w - - 0 1", "expectedCaptureRolls": 91}
PERFT = {"id": "perft", "fen": START, "expectedPerft": {"1": 11245}}

MARKUP = (
    '<img src=x onerror="window.hit=1"> </div> **bold** `code` [a](b) {: onclick=x} '
    "{{ 7*7 }} {% raw %} &amp; --8<-- \\ 'é' 象"
)


def lone_pawn(name, **fields):
    return {
        "id": name,
        "title": f"Pawn {name}",
        "fen": "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P",
        "expectedMoves": ["a2a3", "a2a4"],
    } | fields


def write_suite(path, *scenarios, **header):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(header | {"scenarios": scenarios}, indent=2), encoding="utf-8")
    return path


def library_of(folder, *scenarios, **header):
    write_suite(folder / "suite.json", *scenarios, **header)
    library = load_suites([folder])
    assert not library.problems
    return library


def reviewed(folder, scenario, verdict):
    digest = library_of(folder, scenario).suites[0].scenarios[0].digest
    review = {"by": "Test reviewer", "on": "2026-01-02", "verdict": verdict, "digest": digest}
    return scenario | {"reviews": [review]}


def board_on(sheet, address):
    """What a sheet of boards draws at an address."""
    return sheet.decode().split(f'<view id="{address.partition("#")[2]}"')[1].partition("<view")[0]


class Page(HTMLParser):
    """A page's words, and the attributes of each of its elements."""

    def __init__(self, content):
        super().__init__()
        self.elements = []
        self._words = []
        self.feed(content.decode())

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self._words.append(data)

    @property
    def text(self):
        return " ".join("".join(self._words).split())

    def values(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]
