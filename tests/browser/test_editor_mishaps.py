"""The editor off the happy path: reloads, a second tab, double clicks, and a studio that fails."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from dicechess_scenarios import load_suite
from tests.browser.editor_page import Editor, only_scenario
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import LONE_PAWN
from tests.studio.running_studio import running_studio


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    with running_studio(tmp_path_factory.mktemp("mishaps")) as running:
        yield running


def titles(file):
    return [scenario.title for scenario in load_suite(file).scenarios]


def test_a_draft_outlives_reload_back_its_tab_and_the_studio(page, suites):
    write_suite(suites / "suite.json", lone_pawn("a"))
    with running_studio(suites) as studio:
        editor = Editor(page, studio, dfen=LONE_PAWN)
        editor.press("Moves")
        editor.click("a2", "a3")
        editor.field("Type moves").fill("a4")
        editor.press("Next: Turns")
        editor.says("“a4” was typed but not entered")
        editor.click("a2", "a4")
        page.reload()
        editor.shows("a4", "white pawn")
        page.go_back()
        editor.has_marked("a2a3")
        editor.field("Type moves").press("Enter")
        editor.has_marked("a2a3", "a2a4")
        page.get_by_role("link", name="Review", exact=True).click()
        editor.says("Pawn a")
        page.go_back()
        editor.press("Save")
        editor.field("Title").fill("Kept")
        other = page.context.new_page()
        page.close()
        editor = Editor(other, studio)
        expect(editor.field("Title")).to_have_value("Kept")
    editor.press("Save scenario")
    expect(editor.dialog).to_contain_text("The turn a2a4 was played but not added")
    editor.press("Save without it")
    expect(editor.notice).to_contain_text("It is not saved")
    editor.press("Compare")
    expect(other.locator(".offline")).to_be_visible()
    with running_studio(suites, port=urlsplit(studio.url).port):
        editor.says("The engine agrees")
        expect(other.locator(".offline")).to_be_hidden()
        editor.save()
        assert only_scenario(suites / "my_scenarios.json").expected_moves == ("a2a3", "a2a4")
        expect(Editor(other, studio).badges).to_have_text("Not saved yet")


def test_marks_wait_for_no_reply_and_a_double_click_counts_once(page, studio, file):
    held = []
    page.route("**/api/{position,act-out,save}", lambda route: held.append(route))
    editor = Editor(page, studio, dfen=LONE_PAWN)
    editor.press("Moves")
    editor.click("a2")
    editor.square("a3").dblclick()
    editor.has_marked("a2a3")
    editor.press("Turns")
    editor.click("a2", "a4")
    editor.shows("a4", "white pawn")
    editor.button("Legal turn").dblclick()
    editor.press("Legal turn")
    editor.has_marked("a2a4")
    editor.press("Compare")
    editor.button("Next: Save").dblclick()
    editor.press("Save scenario")
    expect(editor.notice).to_contain_text("Give the scenario a title")
    editor.field("Title").fill("Once")
    editor.press("Save scenario", "Save scenario")
    expect(editor.badges).to_contain_text("Saving")
    (save,) = (route for route in held if route.request.url.endswith("save"))
    save.fetch()  # the studio saves, and its reply is lost
    save.abort()
    expect(editor.notice).to_contain_text("It is not saved")
    page.unroute_all()
    editor.save()
    assert (titles(studio.folder / "my_scenarios.json"), len(list(file.parent.iterdir()))) == (
        ["Once"],
        2,
    )


def test_every_refusal_is_shown(page, studio, file):
    editor = Editor(page, studio, suite="suite", id="a")

    def refuse(route):
        route.fulfill(status=422, json={"error": f"no {route.request.url.rpartition('/')[2]}"})

    page.route("**/api/{mirror,delete,act-out,correct}", refuse)
    editor.press("Mirror twin")
    expect(editor.notice).to_contain_text("It was not mirrored. No mirror")
    editor.press("Delete")
    editor.dialog.get_by_role("button", name="Delete").click()
    expect(editor.notice).to_contain_text("It is not deleted. No delete")
    editor.press("Remove a2a4", "Compare")
    page.get_by_role("button", name="Accept").click()
    expect(editor.notice).to_contain_text("No correct")
    editor.press("Turns")
    editor.click("a2", "a4")
    expect(editor.notice).to_contain_text("No act-out")


def test_two_tabs_merge_clash_and_delete(page, studio, file):
    one, two = (
        Editor(tab, studio, suite="suite", id="a") for tab in (page, page.context.new_page())
    )

    def write(editor, **texts):
        editor.press("Save")
        for label, text in texts.items():
            editor.field(label).fill(text)

    write(one, Description="From one")
    write(two, Title="From two")
    page.reload()
    one.save()
    two.save()
    expect(two.field("Description")).to_have_value("From one")
    expect(one.field("Title")).to_have_value("From two")

    for choice, kept in [("mine", ["Two"]), ("theirs", ["One"]), ("both", ["One", "Two"])]:
        write(two, Title=f"Two {choice}")
        write(one, Title=f"One {choice}")
        one.save()
        two.press("Save scenario")
        expect(two.page.get_by_role("row", name=f"Title Two {choice} One {choice}")).to_be_visible()
        two.press(f"Keep {choice}")
        expect(two.badges).to_contain_text("Saved in")
        assert titles(file) == [f"{name} {choice}" for name in kept]
        expect(one.field("Title")).to_have_value(titles(file)[0])

    write_suite(file, lone_pawn("b"))
    expect(one.badges).to_contain_text("No longer in its file")
    one.press("Save scenario", "Save mine as new")
    expect(one.badges).to_contain_text("Saved in")
    assert titles(file) == ["Pawn b", "One both"]


def test_a_draft_waits_behind_a_new_one_until_it_is_discarded(page, studio, file):
    editor = Editor(page, studio, suite="suite", id="a")
    editor.press("Remove a2a4")
    page.get_by_role("link", name="New", exact=True).click()
    page.get_by_role("button", name="other draft").click()
    editor.dialog.get_by_role("link", name="Pawn a").first.click()
    editor.has_marked("a2a3")
    editor.press("Discard the draft", "Discard")
    editor.has_marked("a2a3", "a2a4")
    expect(Editor(page, studio).badges).to_have_text("Not saved yet")


def test_a_slip_is_named_until_it_is_mended(page, studio, file):
    editor = Editor(page, studio, dfen=LONE_PAWN)
    editor.field("Dice Chess 960").check()
    for step, box, slip, words, mended in [
        ("Moves", "Type moves", "a9", "is not a move", "a4"),
        ("Position", "Number of the start position", "960", "from 0 to 959", "3"),
    ]:
        editor.press(step)
        editor.field(box).fill(slip)
        editor.keys("Enter")
        expect(editor.notice).to_contain_text(words)
        editor.field(box).fill(mended)
        editor.keys("Enter")
        expect(editor.notice).to_be_empty()
    editor.shows("a1", "white bishop")
    editor.field("Dice Chess").check()
    expect(editor.notice).to_contain_text("Undo brings the rights back")


def test_a_void_right_survives_a_change_of_game(page, studio, file):
    write_suite(file, lone_pawn("a", fen="4k3/8/8/8/8/8/P7/4K3 w K e6 0 1 P"))
    editor = Editor(page, studio, suite="suite", id="a")
    editor.press("Position")
    editor.field("Dice Chess 960").check()
    editor.save()
    assert only_scenario(file).fen_as_written.split()[2:4] == ["H", "e6"]
