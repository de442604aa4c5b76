"""The second round: a dispute is sent and answered, and its author accepts that or reopens it."""

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from dicechess_scenarios import load_suite
from tests.browser.editor_page import PHONE, Editor, serious_violations
from tests.browser.static_site import Visitor, published
from tests.browser.test_editor_review import is_at, scenario, sign
from tests.docgen.suites import write_suite
from tests.studio.command_line import dicechess

SCENARIOS = [
    scenario("white", "4k3/8/8/8/8/8/7P/4K3 w - - 0 1 P", "h2h3"),
    scenario("black", "4k3/7p/8/8/8/8/8/4K3 b - - 0 1 p", "h7h6"),
    scenario("kept", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P", "a2a3 a2a4"),
    scenario("argued", "4k3/8/8/8/8/8/1P6/4K3 w - - 0 1 P", "b2b3 b2b4"),
    scenario("failing", "4k3/8/8/8/8/8/2P5/4K3 w - - 0 1 P", "c2c3 c2c4 c2c5"),
]
NOTES = {"white": "The double step is missing", "kept": "No double step", "argued": "Why b4?"}


def states(file):
    return {s.id: s.review_state for s in load_suite(file).scenarios if s.reviews}


def judges(queue, note, button):
    queue.field("Note").fill(note)
    queue.press(button)


def test_the_second_round(new_page, studio, tmp_path):
    phone, desk, suites = new_page(**PHONE), new_page(), studio.folder
    file = write_suite(suites / "pawns.json", *SCENARIOS)
    with published(suites, tmp_path / "www") as site:
        for name, note in NOTES.items():
            queue = Visitor(phone, site, view="review", suite="pawns.json", id=name)
            is_at(queue, f"The {name}")
            judges(queue, note, "Dispute")
            if name == "white":
                sign(queue, "Expert")
            expect(queue.notice).to_contain_text("Disputed")
        first = queue.sends(tmp_path)
        assert dicechess("merge", first, suites).status == 0

        desk.goto(f"{studio.url}studio/?view=disputes")
        headings = desk.get_by_role("heading", level=2)
        expect(headings).to_have_text(["Disputed (3)", "Failing (1)"])
        assert serious_violations(desk) == []
        kept, argued = (desk.get_by_role("article", name=f"The {n}") for n in ("kept", "argued"))
        argued.get_by_role("textbox").fill("It is on its first square")
        close = kept.get_by_role("button", name="Keep it and close the dispute")
        close.click()
        expect(desk.locator("#notices")).to_contain_text("Say why")
        kept.get_by_role("textbox").fill("Pawns keep their double step")
        close.click()
        desk.get_by_label("Your name").fill("Maintainer")
        desk.keyboard.press("Enter")
        expect(kept).to_contain_text("closed, and the scenario kept")
        argued.get_by_role("button", name="Reply").click()
        expect(argued).to_contain_text("answered, and still open")

        editor = Editor(desk, studio)
        desk.get_by_role("link", name="Disputes").click()
        white = desk.get_by_role("article", name="The white")
        expect(white).to_contain_text("h2h4")  # how the engine differs
        white.get_by_role("link", name="Correct it").click()
        expect(desk.get_by_role("region", name="Disputes")).to_contain_text(NOTES["white"])
        expect(editor.field("Give its mirror the same correction")).to_be_checked()
        editor.click("h2", "h4")
        editor.press("Save changes")
        expect(editor.notice).to_contain_text("“The black”, is corrected too")
        assert load_suite(file).scenarios[1].expected_moves == ("h7h5", "h7h6")
        credits = [s.corrected_after_engine for s in load_suite(file).scenarios[:2]]
        assert credits == [True, True]
        answered = {"white": "stale", "black": "stale", "kept": "unreviewed", "argued": "disputed"}
        assert dicechess("merge", first, suites).status == 0
        assert states(file) == answered

        site.build()
        queue = Visitor(phone, site, view="review")
        expect(queue.bar).to_contain_text("3 disputes of yours have been answered")
        queue.bar.get_by_role("link", name="See the answers").click()
        expect(phone.locator(".thread")).to_be_in_viewport(ratio=0.9)
        is_at(queue, "The white")
        queue.says("the scenario has been changed since")
        queue.press("Accept")
        is_at(queue, "The kept")
        queue.says("Pawns keep their double step")
        judges(queue, "Not in our club", "Reopen")
        is_at(queue, "The argued")
        queue.says("It is on its first square")
        queue.press("Accept")
        is_at(queue, "The failing")
        queue.press("Undo")
        is_at(queue, "The argued")
        queue.says("answered, and still open")
        queue.has_unsent(3)
        queue.press("Accept")
        is_at(queue, "The failing")
        expect(queue.bar).not_to_contain_text("been answered")
        assert dicechess("merge", queue.sends(tmp_path / "later"), first, suites).status == 0
        assert states(file) == dict.fromkeys(answered, "vetted") | {"kept": "disputed"}

        site.build()
        phone.goto(f"{site.url}studio/?suite=pawns.json&id=kept")
        phone.goto(site.url + "studio/" + phone.locator("a.card-link").get_attribute("href"))
        thread = phone.locator(".dc-reviews").filter(has_text="Maintainer").first
        said = [NOTES["kept"], "Pawns keep their double step", "Not in our club"]
        expect(thread.locator("q")).to_have_text(said)
