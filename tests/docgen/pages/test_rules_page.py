"""The rules page covers every rule, and its captions are true."""

import pytest

from dicechess import Position
from dicechess_docgen import SiteBuilder
from dicechess_docgen._cards.examples import EXAMPLES
from dicechess_scenarios.rules import RULES
from tests.docgen.suites import FREE_A_ROOK, Page, library_of


def test_every_rule_has_a_section_that_links_to_its_scenarios(tmp_path):
    page = Page(SiteBuilder().build(library_of(tmp_path, FREE_A_ROOK))["rules.html"])
    assert [element["id"] for element in page.elements if element["tag"] == "h2"] == [
        *RULES,
        "classic",
    ]
    assert {"tags/maximum.html", "suites/suite.html#free-a-rook"} <= set(page.values("href"))


@pytest.mark.parametrize(
    ("rule", "legal", "illegal"),
    [
        ("dice", "c2c4 h3g5", "a1a2 e1e2"),
        ("movement", "d3d5", "d3b3"),
        ("no-check", "e1d1", ""),
        ("king-capture", "b4c6", "b4d5"),
        ("king-capture", "b4d5 d5e7", "b4c6 c6e7"),
        ("maximum", "b2b3 c1b2", "g2g3"),
        ("pass", "", "g1g2"),
        ("whole-turn", "g2g4 b3c5", "g2g4 b3d4"),
        ("whole-turn", "g2g3 g3g4 b3d4", "g2g4"),
        ("castling", "e1g1", "e1f1"),
        ("promotion", "e7e8b e8d7", "e7e8q"),
        ("en-passant", "d5c6", ""),
        ("en-passant", "d5e6", ""),
    ],
)
def test_the_engine_bears_out_each_caption(rule, legal, illegal):
    position = Position.from_dfen(EXAMPLES[rule])
    assert position.explain(legal).legal
    assert not position.explain(illegal).legal
