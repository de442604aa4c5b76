"""Nothing is lost or added twice, and the next scenario on a theme is quick."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from dicechess_scenarios import load_suite
from tests.browser.editor_page import PHONE, Editor, only_scenario
from tests.browser.static_site import Visitor, published
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import LONE_PAWN
from tests.studio.running_studio import running_studio

REVIEW = {"by": "Test reviewer", "on": "2026-01-01", "verdict": "disputed", "note": "Why?"}
ALL_IN_VIEW = "p => [p, ...p.children].every(e => e.scrollWidth <= e.clientWidth)"


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    with running_studio(tmp_path_factory.mktemp("keeps")) as running:
        yield running


def delete(editor):
    editor.press("Delete")
    editor.dialog.get_by_role("button", name="Delete").click()


def lose_the_reply(page, operation):
    def lose(route):
        if route.request.post_data_json.get("rehearse"):
            return route.continue_()
        route.fetch()
        return route.abort()

    page.route(f"**/api/{operation}", lose)


def test_a_deletion_is_undone_whole_after_a_reload_or_from_another_page(page, studio, file):
    one, two = json.dumps(lone_pawn("a", ticket=7, reviews=[REVIEW])), json.dumps(lone_pawn("b"))
    text = f"[\n  // About a\n  {one},\n  {two}\n]\n"
    file.write_text(text)
    editor = Editor(page, studio, suite="suite", id="a")
    delete(editor)
    expect(editor.badges).to_contain_text("Deleted")
    assert "About a" not in file.read_text()
    page.reload()
    editor.save()
    assert file.read_text() == text

    lose_the_reply(page, "delete")
    delete(editor)
    expect(editor.badges).to_contain_text("Deleted")
    page.get_by_role("link", name="New", exact=True).click()
    editor.press("1 deleted")
    editor.dialog.get_by_role("link", name="Pawn a").click()
    editor.press("Undo delete")
    expect(editor.badges).to_contain_text("Disputed")
    assert file.read_text() == text


def test_a_static_site_undoes_a_deletion_with_its_verdict(page, suites, tmp_path):
    write_suite(suites / "suite.json", lone_pawn("a", reviews=[REVIEW]), lone_pawn("b"))
    with published(suites, tmp_path / "www") as site:
        Visitor(page, site, view="review", suite="suite", id="a").approves("Test sender")
        editor = Visitor(page, site, suite="suite", id="a")
        editor.waits_for_the_engine()
        delete(editor)
        expect(editor.badges).to_contain_text("Deleted")
        page.reload()
        editor.waits_for_the_engine()
        editor.press("Undo delete")
        expect(editor.badges).to_contain_text("Kept in this browser")
        editor.press("Save", "Save and make a variation")
        expect(page.locator("h1")).to_have_text("New variation")
        sent = json.loads(editor.sends(tmp_path).read_text())
    assert (sent["edits"], [verdict["id"] for verdict in sent["verdicts"]]) == ([], ["a"])


def test_a_draft_belongs_to_its_folder_whatever_the_port(page, suites, tmp_path):
    stranger = tmp_path / "stranger"
    stranger.mkdir()
    with running_studio(suites) as first:
        old = Editor(page, first, dfen=LONE_PAWN)
        old.press("Moves")
        old.click("a2", "a3")
        old.press("Save")
        old.field("Title").fill("Mine")
        page.wait_for_function("() => !Object.keys(localStorage).some(k => k.includes('outbox'))")
    with running_studio(stranger, port=urlsplit(first.url).port) as other:
        expect(page.locator(".offline")).to_contain_text("another folder")
        old.press("Save scenario")
        expect(old.notice).to_contain_text("It is not saved. The studio at this address now has")
        expect(Editor(page.context.new_page(), other).badges).to_have_text("Not saved yet")
        with running_studio(suites) as second:
            editor = Editor(page.context.new_page(), second)
            expect(editor.field("Title")).to_have_value("Mine")
            editor.save()
    assert only_scenario(suites / "my_scenarios.json").expected_moves == ("a2a3",)
    assert not list(stranger.iterdir())


def test_a_save_whose_reply_was_lost_is_edited_after_a_reload(page, studio, file):
    editor = Editor(page, studio, dfen=LONE_PAWN)
    editor.press("Moves")
    editor.click("a2", "a3")
    editor.press("Save")
    editor.field("Title").fill("First try")
    lose_the_reply(page, "save")
    editor.press("Save scenario")
    expect(editor.notice).to_contain_text("did not answer")
    page.unroute_all()
    page.reload()
    editor.save("Second try")
    assert only_scenario(studio.folder / "my_scenarios.json").title == "Second try"


def test_an_edit_follows_a_scenario_that_is_retitled_and_moved(page, studio, file):
    pawn = lone_pawn("a") | {"id": None}
    write_suite(file, pawn)
    editor = Editor(page, studio, suite="suite", id=only_scenario(file).id)
    editor.press("Remove a2a4")
    page.route("**/api/version", lambda route: None)  # so that the save is the first to notice
    other = write_suite(file.with_name("other.json"), pawn | {"title": "Theirs"})
    write_suite(file, lone_pawn("b"))
    editor.save()
    saved = only_scenario(other)
    assert (saved.title, saved.expected_moves, only_scenario(file).id) == ("Theirs", ("a2a3",), "b")


@pytest.mark.parametrize("seen_in", ["editor", "queue", "card", None])
def test_a_correction_is_recorded_after_a_reload(page, studio, file, seen_in):
    write_suite(file, lone_pawn("a", expectedMoves=["a2a3"], answerSource="person"))
    view = {"view": "review"} if seen_in == "queue" else {}
    editor = Editor(page, studio, suite="suite", id="a", **view)
    if seen_in == "editor":
        editor.press("Compare")
    if seen_in == "card":
        page.get_by_role("link", name="In the catalog").click()
        expect(page.locator("main")).to_contain_text("a2a4")
        page.get_by_role("link", name="Edit", exact=True).click()
    elif seen_in:
        editor.says("a2a4 is left out")
    if seen_in == "queue":
        editor.keys("e")
    expect(editor.button("Duplicate")).to_be_visible()
    page.reload()
    editor.press("Moves")
    editor.click("a2", "a4")
    editor.save()
    assert only_scenario(file).corrected_after_engine == bool(seen_in)


def test_the_position_is_saved_as_it_is_shown(page, studio, file):
    write_suite(file, lone_pawn("a", fen="4k3/8/8/8/8/8/P7/4K3 w K e6 0 1 P"))
    editor = Editor(page, studio, suite="suite", id="a")
    editor.click("a2")
    editor.press("Position")
    expect(editor.dfen).to_have_value("4k3/8/8/8/8/8/P7/4K3 w K e6 0 1 P")
    editor.dfen.fill("3k4/8/8/8/8/8/P7/4K3 w K e6 0 1 P")
    editor.shows("d8", "black king")
    editor.dfen.fill("3k4/8/8/8/8/8/P7/4K3 w K e6 5x 1 P")
    editor.says("'5x' is not a whole number")
    editor.field("Half-move clock").fill("4x")
    editor.press("Moves")
    expect(page.locator("[aria-selected=true]")).to_have_count(0)
    editor.press("Save changes")
    expect(editor.dialog).to_contain_text("“4x” cannot be a count")
    expect(editor.dialog).to_contain_text("The typed position was not taken")
    editor.press("Keep editing", "Go to it")
    editor.field("Half-move clock").fill("4")
    editor.save()
    assert only_scenario(file).fen_as_written == "3k4/8/8/8/8/8/P7/4K3 w K e6 4 1 P"


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_a_variation_costs_two_clicks(new_page, studio, file, screen):
    words = {"description": "Only true here", "tags": ["pawns"], "correctedAfterEngine": True}
    write_suite(file, lone_pawn("a", **words))
    page = new_page(**screen)
    editor = Editor(page, studio, suite="suite", id="a")
    expect(editor.badges).to_contain_text("corrected")
    assert screen or editor.badges.evaluate(ALL_IN_VIEW)
    editor.press("Save", "Save and make a variation")
    for source, target in ["ab", "bc"]:
        expect(page.locator("h1")).to_have_text("New variation")
        editor.click(f"{source}2", f"{target}2")
        editor.press("Next: Moves")
        editor.click(f"{target}2", f"{target}3", f"{target}4")
        editor.press("Save and make a variation")
        expect(editor.field("Title")).to_be_focused()
        page.keyboard.type(f"On {target}2\n")
    expect(page.locator("h1")).to_have_text("New variation")
    assert [
        (s.title, s.description, s.tags, s.answer_source, s.corrected_after_engine)
        for s in load_suite(file).scenarios[1:]
    ] == [(title, "", ("pawns",), "person", False) for title in ("On b2", "On c2")]


def test_another_draft_shows_its_board_and_is_discarded_only_after_a_question(page, studio, file):
    editor = Editor(page, studio, dfen="4k3/8/8/8/8/8/8/1N2K3 w - - 0 1 NK")
    editor.press("Moves")
    editor.click("b1", "c3")
    page.get_by_role("link", name="New", exact=True).click()
    page.get_by_role("button", name="other draft").click()
    row = page.get_by_role("listitem").filter(has_text="White to move: knight, king")
    expect(row.get_by_role("img", name="white knight on b1")).to_be_visible()
    for choice, left in [("Cancel", 1), ("Discard", 0)]:
        row.get_by_role("button", name="Discard").click()
        editor.dialog.last.get_by_role("button", name=choice).click()
        expect(row).to_have_count(left)


def test_a_correction_by_undo_counts_but_not_for_a_copy_with_other_pieces(page, studio, file):
    editor = Editor(page, studio, dfen=LONE_PAWN)
    editor.press("Moves")
    editor.click("a2", "a3", "a4", "a5")
    editor.press("Compare")
    editor.says("a2a5")
    editor.press("Undo")
    editor.save("Original")
    editor.press("Duplicate")
    editor.click("e8", "d8")
    editor.save()
    saved = load_suite(studio.folder / "my_scenarios.json").scenarios
    assert [scenario.corrected_after_engine for scenario in saved] == [True, False]


def test_two_tabs_on_an_empty_folder_make_one_suite(page, studio, file):
    file.unlink()
    tabs = [Editor(tab, studio, dfen=LONE_PAWN) for tab in (page, page.context.new_page())]
    for editor, square in zip(tabs, ["a3", "a4"], strict=True):
        editor.press("Moves")
        editor.click("a2", square)
        editor.save(square)
    (suite,) = studio.folder.iterdir()
    assert [scenario.title for scenario in load_suite(suite).scenarios] == ["a3", "a4"]
