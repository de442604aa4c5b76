"""Picking a piece and stepping through turns, on a built site that is opened from disk."""

import re

import pytest

from tests.docgen.suites import CLASSICAL, FREE_A_ROOK, START, lone_pawn, write_suite
from tests.studio.command_line import dicechess

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

CASTLE = {
    "id": "castle",
    "fen": "r3k3/8/8/8/8/8/8/4K3 b q - 3 9 prk",
    "legalTurns": ["e8c8", "a8a2 e8f7"],
}
PROMOTE = {"id": "promote", "fen": "7k/1P6/8/8/8/8/8/K7 w - - 0 1 P", "expectedTurnCount": 4}
CAPPED = {"id": "capped", "fen": f"{START} PPP", "expectedTurnCount": 3376}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("turns")
    suite = write_suite(folder / "suite.json", FREE_A_ROOK, CASTLE, PROMOTE, CAPPED)
    classical = write_suite(folder / "classical.json", *CLASSICAL)
    assert dicechess("build", suite, classical, "--out", folder / "site").status == 0
    return folder / "site"


def card_on(page, site, name, suite="suite"):
    page.goto((site / f"suites/{suite}.html").as_uri())
    return page.locator(f"[data-id={name}]")


def square(card, name):
    return card.locator(f"[data-square={name}]")


def expect_marks(card, words, *squares):
    marked = card.get_by_role("gridcell", name=words)
    expect(marked).to_have_count(len(squares))
    assert {button.get_attribute("data-square") for button in marked.all()} == set(squares)


def spot(card, column, row):
    """The middle of a square of the picture, counted from its top left corner."""
    unit = card.locator(".dc-board").bounding_box()["width"] / 390
    return {"x": (37.5 + 45 * column) * unit, "y": (37.5 + 45 * row) * unit}


def test_a_click_on_a_piece_loads_the_turns_and_shows_only_its_moves(site, page):
    card = card_on(page, site, "free-a-rook")
    scripts = page.locator("script[src*='turns/']")
    expect(scripts).to_have_count(0)
    card.locator(".dc-board").click(position=spot(card, 7, 6))
    expect_marks(card, "legal destination", "h3", "h4")
    expect(scripts).to_have_count(1)

    square(card, "e2").click()
    expect_marks(card, "legal destination")
    expect_marks(card, ", forbidden", "e3", "e4")
    square(card, "e3").click()
    expect(card.locator(".dc-play__status")).to_contain_text("e2e3 is forbidden: it can spend")


def test_a_turn_is_played_by_touch_and_the_dice_grey_out(site, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True)
    card = card_on(page, site, "free-a-rook")
    card.locator(".dc-board").tap(position=spot(card, 0, 6))
    square(card, "a4").tap()
    expect(card.get_by_alt_text("spent")).to_have_attribute("alt", "Die 1: pawn, spent")
    expect_marks(card, "can move", "a1")
    square(card, "a1").tap()
    square(card, "a3").tap()
    after = "rnbqkbnr/pppppppp/8/8/P7/R7/1PPPPPPP/1NBQKBNR b Kkq a3 1 1"
    expect(card.locator(".dc-play__status samp")).to_have_text(after)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_black_castles_by_keyboard_and_escape_gives_the_picture_back(site, page):
    card = card_on(page, site, "castle")
    opener = card.get_by_role("button", name="Play the turns")
    opener.press("Enter")
    expect(square(card, "a8")).to_be_focused()
    for key in [*["ArrowLeft"] * 4, "Enter", "ArrowRight", "ArrowRight", "Space"]:
        page.keyboard.press(key)
    expect_marks(card, "black rook", "d8")
    expect(card.get_by_alt_text("spent")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    expect(card.locator("img.dc-board")).to_be_visible()
    expect(card.get_by_alt_text("spent")).to_have_count(0)


def test_a_listed_turn_is_stepped_through_forwards_and_back(site, page):
    card = card_on(page, site, "castle")
    card.get_by_role("button", name="a8a2 e8f7").click()
    expect_marks(card, "black rook", "a2")
    card.get_by_role("button", name="Forward").click()
    expect_marks(card, "black king", "f7")
    card.get_by_role("button", name="Back").click()
    expect_marks(card, "black king", "e8")
    card.get_by_role("button", name="Start over").click()
    expect_marks(card, "black rook", "a8")


def test_a_promotion_asks_which_piece(site, page):
    card = card_on(page, site, "promote")
    card.get_by_role("button", name="pawn b7").click()
    square(card, "b8").click()
    expect(card.locator(".dc-choice")).to_have_text(["b7b8b", "b7b8n", "b7b8q", "b7b8r"])
    card.get_by_role("button", name="b7b8n").click()
    expect_marks(card, "white knight", "b8")


def test_a_sample_is_never_passed_off_as_all_the_moves(site, page):
    card = card_on(page, site, "capped")
    expect(card.get_by_text("Capped: 40 of 3,376 turns")).to_be_visible()
    card.get_by_role("button", name="Play the turns").click()
    card.get_by_role("button", name="Forward").click()
    expect(card.locator(".dc-play__status")).to_contain_text("others may be legal too")


def test_missing_data_is_reported_and_can_be_asked_for_again(site, page):
    card = card_on(page, site, "promote")
    script = site / card.get_attribute("data-turns")
    aside = script.rename(site / "aside")
    card.get_by_role("button", name="Play the turns").click()
    expect(card.get_by_text("could not be loaded")).to_be_visible()
    aside.rename(script)
    card.get_by_role("button", name="Play the turns").click()
    expect_marks(card, "can move", "b7")


def test_without_javascript_a_card_has_its_board_and_moves_and_no_dead_controls(site, new_page):
    card = card_on(new_page(java_script_enabled=False), site, "free-a-rook")
    expect(card.locator("img.dc-board")).to_be_visible()
    expect(card.get_by_text("h4", exact=True)).to_be_visible()
    expect(card.get_by_role("button")).to_have_count(0)


def test_only_the_studio_offers_to_edit(site, studio, page):
    expect(card_on(page, site, "castle").get_by_role("link", name="Edit")).to_have_count(0)
    write_suite(studio.folder / "my suite.json", lone_pawn("a&b"))
    page.goto(studio.url)
    page.locator(".dc-suite").click()
    edit = page.get_by_role("link", name="Edit", exact=True)
    expect(edit).to_have_attribute("href", "/studio/?suite=my+suite&id=a%26b")
    expect(page.locator(".md-tabs").get_by_role("link", name="Review queue")).to_be_visible()


def test_a_pinned_piece_says_why_it_cannot_move(page, site):
    card = card_on(page, site, "pin", "classical")
    card.get_by_role("button", name="bishop e2").click()
    square(card, "d3").click()
    expect(card.locator(".dc-play__status")).to_contain_text("pinned to the king by the rook")


def test_a_classical_move_is_played_out(page, site):
    card = card_on(page, site, "castle", "classical")
    card.get_by_role("button", name="Try the moves").click()
    square(card, "e1").click()
    square(card, "c1").click()
    expect(card.locator(".dc-play__status")).to_contain_text("2KR3R b - - 1 1")
    expect(square(card, "d1")).to_have_attribute("aria-label", re.compile("rook"))


def test_a_checkmated_king_can_be_picked(page, site):
    card = card_on(page, site, "mate", "classical")
    card.get_by_role("button", name="Try the moves").click()
    expect(card.locator(".dc-play__status")).to_contain_text("No legal moves")
    square(card, "g8").click()
    expect_marks(card, "forbidden", "f8", "h8")
