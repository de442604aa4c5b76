"""A changes file, dropped on the local studio."""

import json

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from dicechess_scenarios import load_suite
from tests.browser.editor_page import Editor
from tests.docgen.suites import MARKUP, lone_pawn, write_suite

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "sent.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def suites(suites):
    write_suite(suites / "pawns.json", lone_pawn("a"))
    return suites


def changes(suite):
    edit = {"suite": suite, "id": "b", "base": None, "scenario": lone_pawn("b", title=MARKUP)}
    return json.dumps({"format": "dicechess-changes", "version": 1, "by": "<i>", "edits": [edit]})


def test_it_is_shown_then_merged_and_adds_nothing_twice(page, studio, suites):
    file, dialog = suites / "pawns.json", page.get_by_role("dialog")
    before = file.read_bytes()
    page.goto(studio.url)
    page.evaluate(DROP, changes("pawns.json"))
    expect(dialog).to_contain_text(MARKUP)
    expect(dialog).to_contain_text("From <i>. 1 added.")
    assert file.read_bytes() == before
    dialog.get_by_role("button", name="Merge").click()
    expect(dialog).to_contain_text("Merged sent.json")
    assert [scenario.id for scenario in load_suite(file).scenarios] == ["a", "b"]

    merged = file.read_bytes()
    editor = Editor(page, studio)
    for text, words in [
        (changes("pawns.json"), "has nothing to merge"),
        (changes("../outside.json"), "is not a path within a folder"),
        (changes("pawns.json")[:-9], "was not merged"),
        (" " * 5_000_000, "was not merged"),
    ]:
        page.evaluate(DROP, text)
        expect(dialog).to_contain_text(words)
        editor.press("Close")
    assert (file.read_bytes(), list(suites.parent.glob("*.json"))) == (merged, [])
    assert page.evaluate("window.hit") is None


def test_disputes_come_first_and_another_site_needs_a_second_word(page, studio, suites):
    note, dialog = "A long note. " * 30 + MARKUP, page.get_by_role("dialog")
    digest = load_suite(suites / "pawns.json").scenarios[0].digest
    review = {
        "by": "<i>",
        "on": "2026-01-05",
        "verdict": "disputed",
        "note": note,
        "digest": digest,
    }
    sent = json.loads(changes("pawns.json")) | {
        "builtFrom": {"scenarios": ["elsewhere"], "record": "0123456789abcdef"},
        "verdicts": [{"suite": "pawns.json", "id": "a", "review": review}],
    }
    Editor(page, studio)
    page.evaluate(DROP, f"Hello,\n> {json.dumps(sent)}")
    first = dialog.get_by_role("listitem").first
    expect(first).to_contain_text(note)
    expect(first.get_by_role("link")).to_have_attribute("href", "./?suite=pawns.json&id=a")
    expect(dialog).to_contain_text("another site")
    dialog.get_by_role("button", name="Merge anyway").click()
    expect(dialog).to_contain_text("Merged sent.json")
    assert load_suite(suites / "pawns.json").scenarios[0].review_state == "disputed"
