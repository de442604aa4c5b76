"""The rules page covers every rule, and its captions are true."""

import re

import pytest

from dicechess_docgen import SiteBuilder, catalog_files
from dicechess_docgen._cards import worked_examples
from dicechess_scenarios import Library
from dicechess_scenarios.rules import RULES
from tests.docgen.suites import FREE_A_ROOK, Page, library_of


def test_every_rule_has_a_section_that_links_to_its_scenarios(tmp_path):
    page = Page(SiteBuilder().build(library_of(tmp_path, FREE_A_ROOK))["rules.html"])
    assert [element["id"] for element in page.elements if element["tag"] == "h2"] == [
        *RULES,
        "sources",
        "classic",
    ]
    assert {"tags/maximum.html", "suites/suite.html#free-a-rook"} <= set(page.values("href"))


# A caption's words, with turns that they call legal and turns that they call illegal.
CLAIMS = {
    "dice": [
        ("The pawn and the knight may move.", ["c2c4 h3g5", "h3g5 c2c4"], []),
        ("The rook and the king were not rolled.", [], ["a1a2 c2c4", "e1e2 c2c4"]),
    ],
    "movement": [
        ("The rook may take the black pawn,", ["d3d5"], []),
        ("but stops short of its own.", ["d3c3"], ["d3b3", "d3a3"]),
    ],
    "no-check": [
        ("The king may step onto the d-file, in full view of the rook.", ["e1d1", "e1d2"], []),
    ],
    "king-capture": [
        ("b4c6 wins with a knight die to spare.", ["b4c6"], ["b4c6 c6e7", "b4d5"]),
        ("White may also decline it.", ["b4d5 d5e7"], []),
    ],
    "maximum": [
        ("A move of the g-pawn would leave the bishop shut in", [], ["g2g3 c1b2", "g2g4 c1d2"]),
        ("and its die unspent.", ["b2b3 c1b2"], ["g2g3", "g2g4"]),
    ],
    "pass": [
        ("The pawn is blocked and there is no bishop or queen, so White passes.", [""], ["e3e4"]),
    ],
    "whole-turn": [
        ("All three dice can be spent,", ["g2g3 g3g4 b3d4"], []),
        ("but not after g2g4, which blocks the pawn.", [], ["g2g4", "g2g4 g4g5 b3d4"]),
        ("Then only b3c5, taking the king, may follow.", ["g2g4 b3c5"], ["g2g4 b3d4"]),
    ],
    "castling": [
        ("e1g1 uses both dice, and the attack on f1 does not matter.", ["e1g1"], ["e1g1 f1f8"]),
    ],
    "castling-forbidden": [
        ("e1g1 would shut the bishop in,", [], ["e1g1", "e1g1 h2g1"]),
        ("and h2g1 leads to a turn that spends all three dice.", ["h2g1 e1e2 h1h2"], []),
    ],
    "promotion": [
        ("Only e7e8b is legal:", ["e7e8b e8d7"], ["e7e8q", "e7e8r", "e7e8n"]),
        ("no other new piece could use the bishop die.", [], ["e7e8q e8d7"]),
    ],
    "en-passant": [
        ("Black made two double steps in one turn.", ["d5c6", "d5e6"], []),
        ("White may take either pawn.", ["d5c6", "d5e6", "d5d6"], []),
    ],
    "chess960": [
        ("b1a1 castles: the king goes to c1, and the rook to d1.", ["b1a1"], ["b1a1 d1d2"]),
    ],
    "capture-odds": [
        ("Any throw with a knight die wins by b4c6, and no other does: 91 of the 216.", [], []),
    ],
}


@pytest.fixture(scope="module")
def captions():
    """Each worked example's caption, by the board that it stands under."""
    page = catalog_files(Library())["rules.md"].decode()
    figure = r'dc-figure--aside">\s*<img [^>]*src="(.*?)".*?<span>(.*?)</span></figcaption>'
    return dict(re.findall(figure, page, re.DOTALL))


@pytest.mark.parametrize(("rule", "example"), worked_examples().items())
def test_the_engine_bears_out_each_caption(captions, rule, example):
    assert captions[example.diagram.path] == " ".join(words for words, _, _ in CLAIMS[rule])
    for words, legal, illegal in CLAIMS[rule]:
        allowed = [turn for turn in legal + illegal if example.position.explain(turn).legal]
        assert allowed == legal, words


def test_the_captions_that_give_more_than_turns_are_true_too():
    castles, odds = (worked_examples()[rule].position for rule in ("chess960", "capture-odds"))
    assert "/2KR4 b" in castles.begin_turn("b1a1").finish().position.dfen()
    assert odds.count_capture_throws() == 91
    assert all(2 in roll and turn.uci() == "b4c6" for roll, turn in odds.king_captures().items())
