"""Authoring in Chromium, against a real studio."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from dicechess_scenarios import load_suite
from tests.browser.editor_page import PHONE, Editor, middle, only_scenario, serious_violations
from tests.docgen.suites import MARKUP, START, lone_pawn, write_suite
from tests.studio.running_studio import running_studio

NINE_QUEENS = "k7/pp6/2Q2Q2/4Q2Q/1Q4Q1/3Q4/5Q2/2Q4K w - - 0 1 QQQ"


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    """One studio for all of these tests, since starting it is the slow part."""
    with running_studio(tmp_path_factory.mktemp("editor")) as running:
        yield running


@pytest.fixture(autouse=True)
def file(studio):
    for leftover in studio.folder.glob("*.json"):
        leftover.unlink()
    return write_suite(studio.folder / "suite.json", lone_pawn("a", answerSource="model"))


def test_from_an_empty_board_to_a_vetted_scenario_and_on_to_a_stale_one(page, studio):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    editor = Editor(page, studio)
    editor.press("Clear board")
    for piece, square in [("white rook", "a1"), ("white pawn", "a2"), ("white knight", "h1")]:
        editor.drag(editor.button(f"Place a {piece}"), editor.square(square))
    editor.drag(editor.square("h1"), page.get_by_role("heading", level=1))
    editor.press("Place a black king")
    editor.click("e8")
    editor.press("Add a pawn die")
    expect(editor.dfen).to_have_value("4k3/8/8/8/8/8/P7/R7 w - - 0 1 P")

    editor.press("Next: Moves")
    editor.drag(editor.square("a2"), editor.square("a3"))
    editor.click("a1", "b1")
    editor.has_marked("a1b1", "a2a3")
    assert not {"compare", "correct", "advise"} & set(asked)

    editor.press("Compare")
    editor.says("a1b1 is marked legal, but the engine refuses it")
    editor.says("a2a4 is left out")
    page.get_by_role("list", name="Differences").get_by_label("Replay a2a4").click()
    editor.shows("a4", "white pawn")
    editor.press("Correct my moves", "Remove a1b1")
    editor.click("a2", "a4")
    editor.press("Compare")
    editor.says("The engine agrees")
    editor.says(re.compile("bot suggests a2a[34]"))
    editor.says("Chance that White\u2019s king falls next turn: 0%")

    editor.press("Next: Save")
    editor.field("Title").fill("The rook has no die")
    editor.field("Name of the new suite").fill("Dice")
    editor.press("dice")
    editor.save()
    saved = only_scenario(studio.folder / "dice.json")
    assert (saved.expected_moves, saved.tags) == (("a2a3", "a2a4"), ("dice",))
    assert (saved.answer_source, saved.corrected_after_engine) == ("person", True)
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", "dice.json"]
    run = subprocess.run(command, cwd=studio.folder, capture_output=True, text=True)
    assert re.search(f"{saved.id}.* PASSED", run.stdout), run.stdout

    page.get_by_role("link", name="In the catalog", exact=True).click()
    card = page.locator(f'.dc-card[data-id="{saved.id}"]')
    expect(card).to_contain_text("Engine agrees")
    catalog = page.context.new_page()
    catalog.goto(page.url)
    card.get_by_role("link", name="Edit").click()
    page.get_by_role("link", name="Unreviewed").click()
    editor.says("The rook has no die")
    editor.press("Approve")
    editor.field("Your name").fill("Test reviewer")
    editor.press("Continue")
    expect(editor.notice).to_contain_text("Approved")
    expect(catalog.locator(".dc-card")).to_contain_text("Vetted")

    editor = Editor(page, studio, suite="dice", id=saved.id)
    expect(editor.badges).to_contain_text("Vetted")
    editor.press("Position")
    editor.drag(editor.square("e8"), editor.square("d8"))
    editor.save()
    expect(editor.badges).to_contain_text("Stale")
    expect(catalog.locator(".dc-card")).to_contain_text("Stale")


def test_the_board_the_dfen_and_the_address_stay_in_step(page, studio):
    editor = Editor(page, studio)
    editor.dfen.fill("4k3/8/8/1p6/8/8/8/4K2R w K - 0 1 KR")
    editor.shows("b5", "black pawn")
    expect(editor.field("White O-O")).to_be_checked()
    expect(editor.field("White O-O-O")).to_be_disabled()
    expect(editor.field("c6")).to_be_disabled()
    editor.field("b6").check()
    editor.field("Black").check()
    editor.field("White").check()
    editor.click("h1", "h2")
    after = "4k3/8/8/1p6/8/8/7R/4K3 w - b6 0 1 RK"
    expect(editor.dfen).to_have_value(after)
    expect(editor.field("White O-O")).to_be_disabled()
    editor.press("Undo")
    expect(editor.field("White O-O")).to_be_checked()
    editor.keys("Control+Shift+z")
    expect(editor.dfen).to_have_value(after)
    editor.press("Flip the board")
    expect(page.get_by_role("gridcell").first).to_have_accessible_name("h1, empty")
    editor.dfen.fill("4k3/9")
    editor.says("ends too soon")
    editor.shows("h2", "white rook")

    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("DFEN")).to_have_value(after)


def test_a_scenario_by_keyboard_alone(page, studio, file):
    editor = Editor(page, studio, dfen="8/8/8/8/8/8/8/8 w - - 0 1 N")
    editor.square("a1").focus()
    editor.keys("N ArrowRight q Delete ArrowRight k Enter ArrowUp ArrowUp ArrowUp Enter")
    expect(editor.dfen).to_have_value("8/8/8/8/2k5/8/8/N7 w - - 0 1 N")
    editor.button("Moves").press("Enter")
    editor.square("a1").focus()
    editor.keys("Enter ArrowUp ArrowUp ArrowRight Enter ArrowDown ArrowRight Space")
    editor.has_marked("a1b3", "a1c2")
    editor.keys("Control+s")
    page.keyboard.type("Two leaps")
    editor.field("Suite").press("ArrowDown")
    editor.keys("Control+s")
    expect(editor.badges).to_contain_text("Saved in suite.json")
    assert load_suite(file).scenarios[1].expected_moves == ("a1b3", "a1c2")


def test_promotions_by_touch_on_a_phone(new_page, studio):
    page = new_page(**PHONE)
    editor = Editor(page, studio, dfen="7k/8/8/8/8/8/8/K7 w - - 0 1 PN")
    editor.button("Place a white pawn").tap()
    editor.square("b6").tap()
    fingers = page.context.new_cdp_session(page)
    for kind, squares in [("Start", ["b6"]), ("Move", ["c7"]), ("Move", ["b7"]), ("End", [])]:
        points = [dict(zip("xy", middle(editor.square(s)), strict=True)) for s in squares]
        fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    editor.shows("b7", "white pawn")
    editor.press("Moves")
    editor.square("b7").tap()
    editor.square("b8").tap()
    editor.field("knight").tap()
    editor.button("Mark these").tap()
    editor.has_marked("b7b8n")
    editor.field("Type moves").fill("Kb1")
    editor.press("Enter")
    editor.has_marked("a1b1", "b7b8n")
    editor.button("Skip to Compare").tap()
    page.get_by_role("button", name="Accept").tap()
    editor.says("The engine agrees")
    expect(editor.badges).to_contain_text("by a person, corrected")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_turns_legal_and_impossible_and_a_result(page, studio):
    editor = Editor(page, studio, dfen=f"{START} PR")
    editor.press("Turns")
    editor.click("a2", "a4")
    expect(page.get_by_alt_text("pawn die, spent")).to_be_visible()
    expect(page.get_by_alt_text("rook die", exact=True)).to_be_visible()
    editor.click("a1", "a3")
    editor.press("Legal turn")
    editor.shows("a1", "white rook")
    editor.drag(editor.square("a1"), editor.square("e1"))
    editor.press("Illegal turn")
    editor.has_marked("a2a4 a1a3", "a1e1")
    editor.field("Type a turn").fill("h4 Rh2")
    editor.keys("Enter")
    editor.shows("h2", "white rook")
    editor.press("Expected result…")
    editor.field("h3").check()
    expect(editor.field("Half-move clock")).to_have_value("1")
    editor.field("Half-move clock").fill("0")
    editor.press("Add the result", "Compare")
    editor.says("half-move clock 1 where the scenario has 0")
    expect(editor.badges).to_contain_text("Answer by a person")
    editor.press("Take the engine\u2019s answer")
    editor.says("The engine agrees")
    editor.save("Turns")
    saved = only_scenario(studio.folder / "my_scenarios.json")
    assert (saved.legal_turns, saved.illegal_turns) == (("a2a4 a1a3",), ("a1e1",))
    assert saved.expected_results["h2h4 h1h2"].endswith("b Qkq h3 1 1")
    assert (saved.answer_source, saved.corrected_after_engine) == ("person", True)


def test_nine_queens_leave_the_page_usable_and_the_answer_the_engines(page, studio):
    editor = Editor(page, studio, dfen=NINE_QUEENS)
    editor.press("Compare", "Take the engine\u2019s answer")
    editor.says("The engine agrees")
    editor.press("Moves", "Remove c1c2")
    expect(editor.badges).to_contain_text("Answer from the engine")


def test_a_models_answer_becomes_a_persons_only_when_one_gives_it(page, studio):
    editor = Editor(page, studio, suite="suite", id="a")
    editor.press("Remove a2a3", "Remove a2a4")
    editor.click("a2", "a3", "a4")
    editor.has_marked("a2a3", "a2a4")
    expect(editor.badges).to_contain_text("Answer by a model")
    editor.press("Clear it and give my own")
    editor.click("a3")
    expect(editor.badges).to_contain_text("Answer by a person")


def test_chess960_with_perft_and_capture_odds(page, studio):
    editor = Editor(page, studio)
    editor.field("Dice Chess 960").check()
    editor.field("Number of the start position").fill("3")
    editor.press("Set up")
    expect(editor.dfen).to_have_value(re.compile("^bqnnrkrb/.* w KQkq"))
    editor.field("White rook e1").uncheck()
    editor.press("Turns")
    editor.field("Throws, of 216, that can take the king").fill("0")
    editor.field("Depth 1").fill("1.234")
    editor.press("Position", "Add a king die", "Add a rook die", "Moves")
    editor.field("Type moves").fill("O-O")
    editor.keys("Enter")
    editor.has_marked("f1g1")
    editor.save("A swap")
    expect(editor.badges).to_contain_text("Fails")
    saved = only_scenario(studio.folder / "my_scenarios.json")
    assert (saved.variant, saved.position.castling_rights) == ("dice960", "Kkq")
    assert (saved.expected_perft, saved.expected_capture_rolls) == ({1: 1234}, 0)
    page.get_by_role("link", name="Unreviewed").click()
    editor.says("White can take the king with 0 of the 216 throws")
    editor.says("1,234 at depth 1")


def test_twin_duplicate_move_and_delete(page, studio, file):
    editor = Editor(page, studio, suite="suite", id="a")
    editor.button("Mirror twin").dblclick()
    expect(editor.field("Title")).to_have_value("Pawn a (mirrored)")
    editor.shows("a7", "black pawn")
    assert only_scenario(file).id == "a"
    editor.save()
    editor.press("Duplicate")
    editor.says("Same position and dice as Pawn a (mirrored)")
    editor.save()
    editor.field("Suite").select_option("")
    editor.field("Name of the new suite").fill("Copies")
    editor.save()
    assert only_scenario(studio.folder / "copies.json").answer_source == "model"
    editor.press("Open…")
    page.get_by_role("link", name="Pawn a suite.json").click()
    editor.has_marked("a2a3", "a2a4")
    editor.press("Delete")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(editor.notice).to_contain_text("Deleted")
    assert only_scenario(file).title == "Pawn a (mirrored)"


def test_users_text_stays_text(page, studio, file):
    review = {"by": MARKUP, "on": "2026-01-01", "verdict": "disputed", "note": MARKUP}
    write_suite(file, lone_pawn("a", title=MARKUP, description=MARKUP, reviews=[review]))
    queue = Editor(page, studio, view="review")
    for place in (".panel h2", ".thread b", ".thread .description", ".description:not(.thread *)"):
        expect(page.locator(place)).to_have_text(MARKUP)
    queue.keys("e")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)


def test_light_or_dark_is_one_choice_with_the_catalog(page, studio):
    Editor(page, studio).press("Switch between light and dark")
    page.get_by_role("link", name="Catalog", exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


@pytest.mark.parametrize(
    ("options", "steps"),
    [
        ({}, {"Position": "Castling", "Turns": "e1e2", "Compare": "bot suggests"}),
        (PHONE | {"color_scheme": "dark"}, {"Moves": "a2a5", "Save": "Tags", "Compare": "refuses"}),
    ],
    ids=["light desktop", "dark phone"],
)
def test_axe_finds_nothing_serious(new_page, studio, file, options, steps):
    write_suite(file, lone_pawn("a", expectedMoves=["a2a3", "a2a5"], illegalTurns=["e1e2"]))
    page = new_page(**options)
    editor = Editor(page, studio, suite="suite", id="a")
    for step, words in steps.items():
        editor.press(step)
        editor.says(words)
        assert serious_violations(page) == [], step
    Editor(page, studio, view="review").says("Pawn a")
    assert serious_violations(page) == []


def test_three_dice_fit_above_the_board_on_a_narrow_phone(new_page, studio):
    page = new_page(**PHONE | {"viewport": {"width": 320, "height": 640}})
    editor = Editor(page, studio, dfen=f"{START} PRK")
    editor.press("Moves")
    die, corner = page.locator(".roll .die").last.bounding_box(), editor.square("h8").bounding_box()
    assert die["x"] + die["width"] <= corner["x"] + corner["width"] + 1
