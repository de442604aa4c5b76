"""The second pass: the maintainer decides, the site is rebuilt, and the expert hears back."""

import json
import shutil

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from dicechess_scenarios import load_suite
from tests.browser.static_site import STARTING_MS, Visitor, published
from tests.browser.test_stored_by_a_release import RELEASES, read
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.command_line import dicechess


def retitle(page, site, **fields):
    editor = Visitor(page, site, suite="pawns.json", id="a")
    editor.waits_for_the_engine()
    editor.press("Save")
    for label, text in fields.items():
        editor.field(label).fill(text)
    editor.press("Save scenario")
    return editor


def test_a_rejected_edit_leaves_the_browser_and_never_comes_back(page, suites, tmp_path):
    file, dialog = suites / "pawns.json", page.get_by_role("dialog")
    write_suite(file, lone_pawn("a"), lone_pawn("b"))
    original = file.read_bytes()
    with published(suites, tmp_path / "www") as site:
        editor = retitle(page, site, Title="Rejected")
        editor.has_unsent(1)
        monday = editor.sends(tmp_path)
        assert "-team-rules-test-sender-" in monday.name
        assert dicechess("merge", monday, suites).status == 0
        file.write_bytes(original)

        retitle(page, site, Description="Welcome").has_unsent(1)
        site.build()
        editor = Visitor(page, site, suite="pawns.json", id="a")
        expect(editor.field("Title")).to_have_value("Pawn a", timeout=STARTING_MS)
        tuesday = editor.sends(tmp_path / "later")
        assert dicechess("merge", tuesday, monday, suites).status == 0
        now = load_suite(file).scenarios[0]
        assert (now.title, now.description) == (lone_pawn("a")["title"], "Welcome")

        (other := tmp_path / "other").mkdir()
        write_suite(other / "pawns.json", lone_pawn("a"))
        assert "another site" in dicechess("merge", tuesday, other).err

        file.write_bytes(original)
        site.build()
        editor = Visitor(page, site, view="review")
        editor.press("See what became of them")
        expect(dialog).to_contain_text("has since been changed or undone")
        editor.press("Close")
        expect(editor.bar).to_contain_text("1 change received")
        expect(editor.bar).not_to_contain_text("The maintainer has received")


def test_what_a_release_stored_and_sent_is_known_by_its_derived_identity(page, suites, tmp_path):
    sent = shutil.copy(RELEASES / "0843ec2/changes.txt", tmp_path / "changes.json")
    shutil.copy(RELEASES / "4290290/reviewed.txt", suites / "reviewed.json")
    assert dicechess("merge", sent, suites).status == 0
    (suites / "my_scenarios.json").unlink()
    with published(suites, tmp_path / "www") as site:
        page.goto(site.url)
        dump = read(RELEASES / "0843ec2/browser_storage.txt")
        page.evaluate("dump => Object.assign(localStorage, dump)", dump)
        queue = Visitor(page, site, view="review")
        expect(queue.bar).to_contain_text("4 changes received", timeout=STARTING_MS)
        queue.press("See what became of them")
        first = page.get_by_role("dialog").get_by_role("listitem").first
        expect(first).to_contain_text("A lone pawn")
        expect(first).to_contain_text("has since been removed")
        stored = json.loads(page.evaluate("localStorage['dicechess.changes /team/rules/']"))
        assert stored["edits"] == stored["verdicts"] == []
