"""Classical scenarios in the catalog."""

import pytest

from dicechess_docgen import SiteBuilder
from tests.docgen.suites import CLASSICAL, Page, library_of, lone_pawn


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    dice = lone_pawn("rolled", tags=["castling", "pin"])
    library = library_of(tmp_path_factory.mktemp("both"), *CLASSICAL, dice)
    return SiteBuilder(coverage=True).build(library)


def linked(site, path):
    links = Page(site[path]).values("href")
    return {link.partition("#")[2] for link in links if "suites/suite.html#" in link}


def test_a_card_gives_the_classical_reasons_the_counts_and_the_outcome(site):
    page = Page(site["suites/suite.html"])
    for words in (
        "the bishop is pinned to the king by the rook on e8",
        "the king may not castle through check",
        "depth 2 64",
        "Checkmate: White wins.",
        "Black, in check",
    ):
        assert words in page.text
    assert "must pass" not in page.text
    assert sum("dice/" in source for source in page.values("src")) == 1
    assert {"../rules.html#classic-pin", "../tags/classic-pin.html"} <= set(page.values("href"))


def test_a_scenario_shows_only_the_rules_of_its_own_game(site):
    assert linked(site, "tags/castling.html") == {"rolled"}
    assert linked(site, "tags/classic-castling.html") == {"castle"}
    assert linked(site, "tags/classic-pin.html") == {"pin"}
    assert "tags/no-check.html" not in site


def test_the_front_page_leads_to_each_game(site):
    assert "browse/classic.html" in Page(site["index.html"]).values("href")
    assert linked(site, "browse/classic.html") == {"pin", "castle", "mate"}
    assert linked(site, "browse/dice.html") == {"rolled"}


def test_faults_are_tried_on_dice_chess_alone(site):
    assert "1 scenario tried" in Page(site["faults/index.html"]).text
