"""Algebraic notation and the switch to UCI, on cards, in the queue, the editor and the ask page."""

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from tests.browser.editor_page import Editor, serious_violations
from tests.docgen.suites import reviewed, write_suite
from tests.studio.command_line import dicechess
from tests.studio.running_studio import running_studio

CASTLE = {
    "id": "castle",
    "fen": "4k3/8/8/8/8/8/8/N3K2R w K - 0 1 NRK",
    "legalTurns": ["a1b3 e1g1"],
    "illegalTurns": ["h1h2 e1g1", "a1b3"],
}
FREEING = {
    "id": "freeing",
    "fen": "7k/8/8/8/8/8/PP5P/BK6 w - - 0 1 KPB",
    "legalTurns": ["b1c1 b2b3 a1b2"],
}
WIN = {"id": "win", "fen": "k7/8/8/8/8/8/8/R6K w - - 99 70 R", "legalTurns": ["a1a8", "a1b1"]}


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    return write_suite(tmp_path_factory.mktemp("notation") / "suite.json", CASTLE, FREEING, WIN)


@pytest.fixture(scope="module")
def cards(suite, tmp_path_factory):
    site = tmp_path_factory.mktemp("built") / "site"
    assert dicechess("build", suite, "--out", site).status == 0
    return (site / "suites/suite.html").as_uri()


@pytest.fixture(scope="module")
def studio(chromium, suite):
    with running_studio(suite.parent) as running:
        yield running


@pytest.fixture
def page(new_page):
    return new_page(uci=False)


def tap(card, *squares):
    for square in squares:
        card.locator(f"[data-square={square}]").click()


def test_a_catalog_on_disk_is_algebraic_until_switched_and_remembers(page, cards):
    page.goto(cards)
    card = page.locator("[data-id=castle]")
    expect(card.locator(".dc-illegal li").first).to_contain_text("Rh2 O-O")
    expect(card.locator(".dc-illegal li").last).to_contain_text("1 of 3 dice; Nb3 Kd1 Re1")
    card.get_by_role("button", name="Nb3 O-O").click()
    expect(card.locator(".dc-play__status b")).to_have_text("Nb3")
    assert serious_violations(page) == []

    card.get_by_role("button", name="UCI").click()
    expect(card.locator(".dc-play__status b")).to_have_text("a1b3")
    page.reload()
    expect(card.get_by_role("button", name="UCI")).to_have_attribute("aria-pressed", "true")
    expect(card.locator(".dc-illegal li").last).to_contain_text("1 of 3 dice; a1b3 e1")
    card.get_by_role("button", name="UCI").click()
    expect(card.locator(".dc-turns")).to_have_text("Nb3 O-O")


def test_a_card_gives_the_reason_against_a_second_move(page, cards):
    page.goto(cards)
    card = page.locator("[data-id=freeing]")
    status = card.locator(".dc-play__status")
    card.get_by_role("button", name="Play the turns").click()
    tap(card, "b1", "c1", "h2", "h3")
    expect(status).to_contain_text("h3 is forbidden: it can spend only 2 of 3 dice; Kc1 b3 Bb2")
    tap(card, "c1", "d1")
    expect(status).to_contain_text("No king die is left")


@pytest.mark.parametrize(("to", "ending"), [("a8", "captured the king and wins"), ("b1", "drawn")])
def test_a_card_and_the_ask_page_announce_the_end(page, cards, studio, to, ending):
    page.goto(cards)
    card = page.locator("[data-id=win]")
    card.get_by_role("button", name="Play the turns").click()
    tap(card, "a1", to)
    expect(card.locator(".dc-play__status")).to_contain_text(ending)
    Editor(page, studio, view="ask", dfen=WIN["fen"], turn=f"R{to}")
    expect(page.locator(".ending")).to_contain_text(ending)
    page.get_by_role("link", name="Ask about it").click()
    expect(page.locator(".verdict")).to_have_count(0)
    expect(page.locator(".ending")).to_contain_text(ending)


def test_the_queue_names_turns_reasons_and_replays(page, studio):
    queue = Editor(page, studio, view="review", suite="suite", id="castle")
    expect(page.locator(".reasons").last).to_contain_text("It stops after 1 of 3 dice; Nb3 Kd1 Re1")
    queue.press("Replay Nb3 O-O")
    expect(page.locator(".replay code")).to_have_text(["Nb3", "O-O"])
    queue.press("UCI")
    expect(page.locator(".replay code")).to_have_text(["a1b3", "e1g1"])
    expect(page.get_by_role("button", name="Replay a1b3 e1g1")).to_be_visible()


def test_only_the_ask_page_lets_a_classical_name_show_what_is_legal(page, studio):
    pinned = {"dfen": "4r2k/8/8/8/8/8/4N3/RN2K3 w - - 0 1", "variant": "classic"}
    Editor(page, studio, view="ask", turn="Nc3", **pinned)
    expect(page.locator(".verdict")).to_have_text("Nc3 is legal")
    editor = Editor(page, studio, **pinned)
    editor.press("Next: Moves")
    page.get_by_label("Type moves").fill("Nbc3 e2 c3")
    page.keyboard.press("Enter")
    expect(page.locator(".answer .chip")).to_have_text(["Nbc3", "Nec3"])
    editor.press("Remove Nbc3")
    expect(page.locator(".answer .chip")).to_have_text(["Nec3"])


def test_a_comparison_words_its_findings_in_algebraic_notation(page, studio):
    queue = Editor(page, studio, view="review", suite="suite", id="castle")
    expect(page.locator(".reasons")).to_be_visible()
    queue.keys("c")
    expect(page.locator(".findings")).to_contain_text("O-O cannot be played after Rh2")


def test_a_reminder_names_the_turn_that_was_played(page, studio):
    editor = Editor(page, studio, suite="suite", id="castle")
    page.locator("nav.steps").get_by_role("button", name="Turns").click()
    editor.click("a1", "b3")
    page.locator("nav.steps").get_by_role("button", name="Position").click()
    editor.says("The turn Nb3 was played but not added.")


def test_two_versions_each_name_the_turns_of_their_own_position(page, tmp_path):
    then = {"fen": "4k3/8/8/8/8/8/8/B3K3 w - - 0 1 B", "legalTurns": ["a1b2"]}
    now = (
        reviewed(tmp_path, then | {"id": "moved"}, "approved") | CASTLE | {"reviewedContent": then}
    )
    write_suite(tmp_path / "suite.json", now)
    with running_studio(tmp_path) as studio:
        queue = Editor(page, studio, view="review")
        cells = page.locator(".versions tr", has_text="Legal turns").first.locator("td")
        expect(cells).to_have_text(["Bb2", "Nb3 O-O"])
        queue.press("UCI")
        expect(cells).to_have_text(["a1b2", "a1b3 e1g1"])
