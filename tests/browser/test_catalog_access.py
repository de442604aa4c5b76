"""Every kind of catalog page passes axe-core, in light on a desktop and in dark on a phone."""

import json

import pytest

from dicechess_docgen import SiteBuilder, write_files
from tests.docgen.reports import FIRST_MOVE_ONLY, LATE_CAPTURE, write_report
from tests.docgen.suites import FREE_A_ROOK, ODDS, library_of, lone_pawn

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect
axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason="this needs axe-core")

PAGES = [
    "index",
    "rules",
    "suites/suite",
    "browse/all",
    "browse/tags",
    "faults/index",
    "faults/uncaught",
    "engines/index",
    "engines/1-all",
    "house-rules/index",
    "downloads",
]
READERS = {
    "light": {"color_scheme": "light"},
    "dark": {"color_scheme": "dark", "viewport": {"width": 360, "height": 740}},
}
# Rows and cards repeat, and axe-core is slow, so it is shown the first of each long list.
SHORTEN = """document.querySelectorAll(
    '.dc-faults li:nth-child(n+4), .dc-card:nth-child(n+5)').forEach(node => node.remove())"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("access")
    digest = library_of(folder / "in", FREE_A_ROOK).suites[0].scenarios[0].digest
    review = {"by": "Test reviewer", "on": "2026-01-02", "note": "A note.", "digest": digest}
    reviews = [review | {"verdict": verdict} for verdict in ("approved", "disputed")]
    wrong = {"expectedMoves": ["a2a3"], "expectedResults": {"a2a3": "8/8/8/8/8/P7/8/8 b - - 0 1"}}
    library = library_of(
        folder / "in",
        FREE_A_ROOK | {"reviews": reviews},
        ODDS,
        lone_pawn("wrong", reviews=reviews, **wrong),
        LATE_CAPTURE,
    )
    report = write_report(folder / "hasty.json", library, FIRST_MOVE_ONLY)
    house = {
        "differences": [FIRST_MOVE_ONLY, "move-number-counts-micro-moves"],
        "ignore": ["clock"],
    }
    (folder / "house.json").write_text(json.dumps(house))
    builder = SiteBuilder(studio=True, coverage=True, house_rules=folder / "house.json")
    write_files(builder.build(library, [report]), folder / "site")
    return folder / "site"


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("path", PAGES)
def test_no_page_has_a_serious_violation_or_scrolls_sideways(site, new_page, path, reader):
    page = new_page(reduced_motion="reduce", **READERS[reader])
    page.goto((site / f"{path}.html").as_uri())
    scheme = "slate" if reader == "dark" else "default"
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.evaluate(SHORTEN)
    if path == "suites/suite":
        page.get_by_role("button", name="pawn a2").first.click()
        expect(page.locator(".dc-choice")).to_have_count(2)
    page.wait_for_function("document.getAnimations().length === 0")
    violations = axe.Axe().run(page).response["violations"]
    serious = [found for found in violations if found["impact"] in ("serious", "critical")]
    assert not [(found["id"], node["html"]) for found in serious for node in found["nodes"]]
