"""The ask page, in the local studio. A static site has the same page."""

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from tests.browser.editor_page import Editor, serious_violations
from tests.docgen.suites import FREE_A_ROOK, MARKUP, START, write_suite
from tests.studio.running_studio import running_studio


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("ask")
    write_suite(folder / "suite.json", FREE_A_ROOK)
    with running_studio(folder) as running:
        yield running


def test_a_pasted_fen_and_chosen_dice_lead_to_moves_a_reason_and_the_editor(page, studio):
    ask = Editor(page, studio, view="ask")
    verdict = page.locator(".verdict")
    ask.dfen.fill(START.replace("KQkq", "Kq"))
    ask.says("Choose one to three dice")
    ask.press("Add a pawn die", "Add a rook die")
    expect(page.locator(".legal-moves .chip")).to_have_text(["a2a3", "a2a4", "h2h3", "h2h4"])

    ask.press("Try e2e4")
    expect(verdict).to_have_text("e2e4 is not legal")
    expect(page.locator(".reason")).to_contain_text("spend only 1 of 2 dice")
    expect(page.locator(".reason")).not_to_contain_text("e2e4")
    rule = page.locator(".answer").get_by_role("link", name="The Maximum Micro-moves Rule")
    expect(rule).to_have_attribute("href", "../rules.html#maximum")
    expect(page.locator(".nearest a")).to_have_text([FREE_A_ROOK["title"]])
    assert serious_violations(page) == []
    ask.press("Replay a2a3 a1a2")
    ask.shows("a2", "white rook")

    ask.press("Take back")
    ask.click("h2", "h4")
    expect(verdict).to_contain_text("h2h4 may begin a turn")
    expect(page.locator(".legal-moves .chip")).to_have_text(["h1h2", "h1h3"])
    ask.click("h1", "h3")
    expect(verdict).to_have_text("h2h4 h1h3 is legal")

    page.reload()
    expect(page.locator(".result")).to_contain_text("7P/7R/PPPPPPP1/RNBQKBN1 b q h3")
    page.get_by_role("link", name="Make this a scenario").click()
    expect(page.get_by_role("button", name="Compare", exact=True)).to_be_visible()
    expect(ask.dfen).to_have_value(f"{START.replace('KQkq', 'Kq')} PR")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ({"dfen": f"{START} BQK", "turn": ""}, "A pass is legal"),
        ({"dfen": f"{START} PR".replace(" ", "_"), "turn": "a4_Ra3"}, "a2a4 a1a3 is legal"),
        ({"dfen": "4r1k1/8/8/8/8/8/4B3/4K3 w - -", "turn": "Bd3", "variant": "classic"}, "Pins"),
        (
            {"dfen": "4k3/8/8/8/8/8/8/4K1RR w G - 0 1 RK", "turn": "e1g1", "variant": "dice960"},
            "4k3/8/8/8/8/8/8/5RKR b",
        ),
        ({"dfen": MARKUP}, "The position in the address cannot be read"),
        ({"dfen": f"{START} PR", "turn": "<b>"}, '"<b>" is not a move'),
    ],
    ids=["pass", "short", "classic", "chess960", "no position", "no turn"],
)
def test_the_address_carries_the_question(page, studio, address, words):
    Editor(page, studio, view="ask", **address).says(words)


@pytest.mark.parametrize("button", ["Copy", "Copy link"])
def test_a_refused_copy_says_so(page, studio, button):
    page.add_init_script("navigator.clipboard.writeText = () => Promise.reject(new Error())")
    ask = Editor(page, studio, view="ask", dfen=f"{START} N", turn="g1f3")
    ask.press(button)
    expect(ask.notice).to_contain_text("does not let the page copy")


def test_a_position_is_set_up_and_the_address_follows(page, studio):
    ask = Editor(page, studio, view="ask", dfen=f"{START} N", turn="g1f3")
    ask.says("g1f3 is legal")
    ask.press("Set up the position", "Clear board", "Place a white knight")
    ask.click("a1")
    ask.press("See the moves")
    expect(page.locator(".legal-moves .chip")).to_have_text(["a1b3", "a1c2"])
    assert page.url.endswith("?view=ask&dfen=8/8/8/8/8/8/8/N7_w_-_-_0_1_N")
