"""The catalog as a reader meets it."""

import pytest

from tests.docgen.suites import FREE_A_ROOK, MARKUP, lone_pawn, write_suite
from tests.studio.command_line import dicechess
from tests.studio.running_studio import running_studio

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

PHONE = {"width": 360, "height": 740}
DARK = "rgb(20, 25, 23)"


@pytest.fixture(scope="module")
def reader(chromium, tmp_path_factory):
    """One studio for the tests that change nothing."""
    folder = tmp_path_factory.mktemp("suites")
    marked_up = lone_pawn("markup", title=MARKUP, description="w" * 300, tags=["<i>tag</i>"])
    write_suite(folder / "suite.json", FREE_A_ROOK, marked_up)
    with running_studio(folder) as studio:
        yield studio


def test_cards_stand_in_two_columns_on_a_desktop_and_one_on_a_phone(reader, page):
    page.goto(reader.url + "suites/suite.html")
    first, second = page.locator("article.dc-card").all()
    assert first.bounding_box()["y"] == second.bounding_box()["y"]
    page.set_viewport_size(PHONE)
    assert first.bounding_box()["x"] == second.bounding_box()["x"]


@pytest.mark.parametrize("path", ["", "rules.html", "suites/suite.html", "browse/all.html"])
def test_no_page_scrolls_sideways_on_a_phone(reader, new_page, path):
    page = new_page(viewport=PHONE)
    page.goto(reader.url + path)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_page_follows_the_systems_dark_mode(reader, new_page):
    page = new_page(color_scheme="dark")
    page.goto(reader.url)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    expect(page.locator("body")).to_have_css("background-color", DARK)
    page.get_by_title("Switch to light mode").click()
    expect(page.locator("body")).not_to_have_css("background-color", DARK)


def test_the_dfen_can_be_copied(reader, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(reader.url + "suites/suite.html")
    page.get_by_role("button", name="Copy DFEN").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == FREE_A_ROOK["fen"]


def test_a_permanent_link_and_dark_mode_work_without_javascript(reader, new_page):
    page = new_page(java_script_enabled=False, color_scheme="dark")
    page.goto(reader.url + "suites/suite.html")
    page.get_by_role("link", name="Permalink").first.click()
    page.wait_for_url("**/suites/suite.html#free-a-rook")
    expect(page.get_by_role("button", name="Copy DFEN")).to_have_count(0)
    expect(page.locator("body")).to_have_css("background-color", DARK)


def test_a_built_site_can_be_searched_and_read_from_disk(reader, page, tmp_path):
    assert dicechess("build", reader.folder, "--out", tmp_path).status == 0
    page.goto((tmp_path / "index.html").as_uri())
    expect(page.locator(".md-search")).to_be_hidden()
    page.get_by_label("Find a scenario").fill("ROOK edge")
    page.locator(".dc-finder .dc-tile").click()
    expect(page.locator("h2:target")).to_have_text(FREE_A_ROOK["title"])
    page.wait_for_function("document.querySelector('.dc-board').naturalWidth > 0")


def test_an_open_page_follows_a_suite_as_it_is_written_broken_and_mended(studio, page):
    suite = studio.folder / "suite.json"
    page.goto(f"{studio.url}index.html")
    write_suite(suite, FREE_A_ROOK)
    page.locator(".dc-suite").click()
    expect(page.get_by_role("heading", name=FREE_A_ROOK["title"])).to_be_visible()
    suite.write_text(suite.read_text()[:-20])
    expect(page.get_by_role("alert")).to_contain_text("suite.json")
    write_suite(suite, FREE_A_ROOK | {"title": "Mended"})
    expect(page.get_by_role("heading", name="Mended")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
