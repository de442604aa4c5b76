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
    ask.says("Choose the dice first")
    ask.press("Add a pawn die", "Add a rook die")
    expect(page.locator(".legal-moves .chip")).to_have_text(["a2a3", "a2a4", "h2h3", "h2h4"])

    ask.press("Try e2e4")
    expect(verdict).to_have_text("e2e4 is not legal")
    expect(page.locator(".reason")).to_contain_text("It can spend only 1 of 2 dice")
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
        ({"dfen": f"{START} PR", "turn": "<b>"}, "'<b>' is not a move"),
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


def ask_about(page, turn):
    page.get_by_label("Try a move or a whole turn").fill(turn)
    page.keyboard.press("Enter")


def test_typed_turns_get_their_right_verdicts_in_a_players_notation(new_page, studio):
    page = new_page(uci=False)
    ask = Editor(page, studio, view="ask", dfen="4k3/8/8/8/8/8/K7/4R2R w - - 0 1 R", turn="O-O")
    ask.says("without a king on e1")
    expect(page.locator(".verdict")).to_have_count(0)
    ask.dfen.fill("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2 NBQ")
    expect(page.locator(".legal-moves")).to_contain_text("Bc4")
    for typed, verdict in [
        ("2. bc4 nf3 qe2", "Bc4 Nf3 Qe2 is legal"),
        ("Pass", "A pass is not legal"),
        ("g1 f3", "Nf3 may begin a turn, but is not legal as a whole turn"),
    ]:
        ask_about(page, typed)
        expect(page.locator(".verdict")).to_have_text(verdict)
    ask.press("Try Qe2", "UCI")
    expect(page.get_by_label("Try a move or a whole turn")).to_have_value("g1f3 d1e2")


def test_the_next_move_takes_the_place_of_a_refused_one(page, studio):
    ask = Editor(page, studio, view="ask", dfen=f"{START} PR", turn="a4 Nf3")
    expect(page.locator(".verdict")).to_have_text("a2a4 g1f3 is not legal")
    ask.shows("g1", "white knight")
    ask.click("a1", "a3")
    expect(page.locator(".verdict")).to_have_text("a2a4 a1a3 is legal")


def test_dice_outlast_a_pasted_fen_and_another_game(page, studio):
    ask = Editor(page, studio, view="ask", dfen=f"{START} N")
    expect(page.locator(".legal-moves .chip")).to_have_count(4)
    ask.dfen.fill("4k3/8/8/8/8/8/8/N3K3 w - - 0 1")
    for game, count in ("Dice Chess", 2), ("Classical chess", 7), ("Dice Chess 960", 2):
        page.get_by_role("radio", name=game, exact=True).check()
        expect(page.locator(".legal-moves .chip")).to_have_count(count)


def test_a_change_of_game_offers_no_undo(page, studio):
    Editor(page, studio, view="ask", dfen="4k3/8/8/8/8/8/8/4K1R1 w G - 0 1 R", variant="dice960")
    expect(page.locator(".legal-moves")).to_be_visible()
    page.get_by_role("radio", name="Dice Chess", exact=True).check()
    expect(page.locator("#notices")).to_contain_text("Only a rook in a corner")
    expect(page.locator("#notices")).not_to_contain_text("Undo")


def test_a_bad_paste_takes_the_verdict_away(page, studio):
    ask = Editor(page, studio, view="ask", dfen=f"{START} N", turn="g1f3")
    ask.says("g1f3 is legal")
    ask.dfen.fill("8/8/8 w - - 0 1")
    expect(page.locator(".remarks")).to_contain_text("8 ranks, not 3")
    expect(page.locator("main")).not_to_contain_text("is legal")
    expect(page.locator(".legal-moves")).to_have_count(0)
    ask_about(page, "Nc3")
    ask.says("b1c3 is legal")
    expect(ask.dfen).to_have_value(f"{START} N")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{START} pawn rook a4 Ra3", "a2a4 a1a3 is legal"),
        (f"{START} N can I castle", 'Left out "can I castle"'),
        ("https://lichess.org/analysis/fromPosition/k7/5P2/8/8/8/8/8/6K1_w_-_-_0_1#0 PB", "f7f8b"),
        (
            "lichess.org/analysis/chess960/7k/8/8/8/8/8/1P6/1R3K2_w_B_-_0_1 RK O-O-O",
            "f1b1 is legal",
        ),
        (START.replace("0 1", "4x 1 PN"), "not a whole number"),
    ],
    ids=["dice and turn", "words", "address", "chess960", "bad clock"],
)
def test_searched_text_is_read_as_a_position_dice_and_a_turn(page, studio, text, words):
    Editor(page, studio, view="ask", dfen=text)
    expect(page.locator("main")).to_contain_text(words)


def test_a_phone_shows_the_answer_and_copy_link(new_page, studio):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True)
    Editor(page, studio, view="ask", dfen=f"{START} PR", turn="e4")
    expect(page.locator(".reason")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Copy link")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_move_is_judged_while_the_nearest_scenarios_are_still_sought(page, studio):
    held = []
    page.route("**/api/nearest", lambda route: held.append(route), times=1)
    ask = Editor(page, studio, view="ask", dfen=f"{START.replace('KQkq', 'Kq')} PR")
    ask.press("Try e2e4")
    expect(page.locator(".verdict")).to_have_text("e2e4 is not legal")
    held[0].fulfill(json={"scenarios": []})  # too late, and about the question before
    expect(page.locator(".nearest a")).to_have_text([FREE_A_ROOK["title"]])
