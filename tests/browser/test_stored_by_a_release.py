"""Drafts and unsent changes that a release left in a browser still open, and still merge."""

import json
import shutil
from pathlib import Path

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from dicechess_scenarios import load_suite
from tests.browser.static_site import Visitor, published
from tests.studio.command_line import dicechess

RELEASES = Path(__file__).parents[1] / "release/data"


def read(path):
    return json.loads(path.read_text("utf-8"))


def test_a_draft_and_unsent_changes_of_a_release_reach_the_suites(page, suites, tmp_path):
    shutil.copy(RELEASES / "4290290/reviewed.txt", suites / "reviewed.json")
    dump = read(RELEASES / "0843ec2/browser_storage.txt")
    with published(suites, tmp_path / "www") as site:
        page.goto(site.url)
        page.evaluate("dump => Object.assign(localStorage, dump)", dump)
        editor = Visitor(page, site)
        expect(editor.notice).to_contain_text("This is your draft")
        editor.has_marked("a2a3")
        editor.has_unsent(4)
        editor.waits_for_the_engine()
        editor.press("Save")
        editor.field("Title").fill("The draft")
        editor.press("Save scenario")
        editor.has_unsent(5)
        assert dicechess("merge", editor.sends(tmp_path), suites).status == 0

    assert read(suites / "reviewed.json") == read(RELEASES / "0843ec2/reviewed.txt")
    added = load_suite(suites / "my_scenarios.json").scenarios
    assert [(s.title, s.expected_moves, s.answer_source) for s in added] == [
        ("A lone pawn", ("h2h3", "h2h4"), "person"),
        ("The draft", ("a2a3",), "person"),
    ]
