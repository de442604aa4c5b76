"""Authoring and vetting a classical scenario in Chromium."""

from playwright.sync_api import expect

from dicechess_scenarios import check_scenario, load_suite
from tests.browser.editor_page import Editor, serious_violations


def test_from_a_pin_to_a_vetted_classical_scenario_and_its_twin(page, studio):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    editor = Editor(page, studio, dfen="4r3/8/8/1p4p1/8/8/4B3/4K3 w - - 0 1 B")
    editor.field("Classical chess").check()
    expect(editor.button("Add a pawn die")).to_be_hidden()
    editor.press("Moves")
    editor.says("Black has no king")
    editor.press("Finish the position", "Place a black king")
    editor.click("a8")
    editor.field("b6").check()
    editor.field("g6").check()
    fen = "k3r3/8/8/1p4p1/8/8/4B3/4K3 w - g6 0 1"
    expect(editor.field("FEN")).to_have_value(fen)
    assert "variant=classic" in page.url

    editor.press("Next: Moves")
    editor.click("e1", "d1", "d2", "f1", "f2", "e2", "b5")
    editor.press("Next: Results")
    editor.field("Outcome").select_option(label="The game goes on")
    editor.field("Depth 1").fill("5")
    editor.click("e1", "d1")
    editor.press("Add the result")
    editor.says("4B3/3K4 b - - 1 1")
    assert serious_violations(page) == []
    assert not {"compare", "correct"} & set(asked)

    editor.press("Compare")
    editor.says("the bishop is pinned to the king by the rook on e8")
    editor.says("depth 1 the engine counts 4")
    editor.press("Correct my moves", "Remove e2b5", "Compare", "Correct my answer")
    editor.field("Depth 1").fill("4")
    editor.press("Compare")
    editor.says("The engine agrees")
    assert "advise" not in asked
    editor.save("A pin")

    page.get_by_role("link", name="In the catalog", exact=True).click()
    expect(page.locator(".dc-card")).to_contain_text("Engine agrees")
    page.locator(".dc-card").get_by_role("link", name="Edit").click()
    editor.has_marked("e1d1", "e1d2", "e1f1", "e1f2")
    page.get_by_role("link", name="Unreviewed").click()
    editor.says("The game goes on")
    editor.says("4 at depth 1")
    editor.press("Approve")
    editor.field("Your name").fill("Test reviewer")
    editor.press("Continue")
    expect(editor.notice).to_contain_text("Approved")
    page.go_back()
    editor.press("Mirror twin")
    expect(editor.field("Title")).to_have_value("A pin (mirrored)")
    editor.save()
    editor.press("Moves")
    editor.has_marked("e8d7", "e8d8", "e8f7", "e8f8")

    saved, twin = load_suite(studio.folder / "my_scenarios.json").scenarios
    assert (saved.variant, saved.dfen, saved.answer_source) == ("classic", fen, "person")
    assert (saved.review_state, twin.review_state) == ("vetted", "unreviewed")
    assert (twin.expected_outcome, twin.expected_perft) == ("none", {1: 4})
    assert [check_scenario(scenario).status for scenario in (saved, twin)] == ["passed", "passed"]

    editor.press("Position")
    editor.field("Dice Chess").check()
    expect(editor.notice).to_contain_text("Undo brings it back")
    editor.press("Turns", "Undo")
    expect(editor.field("Depth 1")).to_have_value("4")
