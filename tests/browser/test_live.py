"""Open pages follow the studio's builds."""

import pytest

from tests.docgen.suites import lone_pawn, write_suite

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect


def test_an_open_page_reloads_when_a_suite_changes(studio, page):
    page.goto(studio.url + "browse/all.html")
    write_suite(studio.folder / "suite.json", lone_pawn("late"))
    expect(page.get_by_text("Pawn late")).to_be_visible(timeout=30_000)
