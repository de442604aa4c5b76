"""Users' text stays text in the browser: catalog, searches, editor and review queue."""

import pytest

from dicechess_scenarios._base.text import literal
from tests.docgen.marked_up import ESCAPES, FILE, SHORT, marked, write_suites
from tests.studio.running_studio import running_studio

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    with running_studio(write_suites(tmp_path_factory.mktemp("text") / "échecs")) as running:
        yield running


def shows_only_text(page, *texts):
    """The texts are there, none became an element, and none pushes the page sideways."""
    for text in texts:
        expect(page.locator("body")).to_contain_text(text)
    expect(page.locator("#hit, [onerror], [onclick]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_both_searches_show_markup_as_text(studio, page):
    page.goto(studio.url)
    page.get_by_label("Find a scenario").fill("<img 象")
    expect(page.locator(".dc-finder .dc-tile b")).to_have_text([marked("title")])
    page.locator(".md-search__input").press_sequentially("onclick")
    expect(page.locator(".md-search-result h1")).to_have_text([marked("suite")])
    expect(page.locator(".md-search-result h2")).to_have_text([marked("title")])
    shows_only_text(page, marked("description"))
    page.locator(".md-search-result h1").click()
    expect(page).to_have_title(f"{marked('suite')} - Dice Chess Catalog")


def test_from_a_tag_through_a_card_to_the_editor_on_a_phone(studio, new_page):
    page = new_page(viewport=PHONE)
    page.goto(studio.url)
    shows_only_text(page)
    page.get_by_role("link", name="for engine authors", exact=True).click()
    shows_only_text(page)
    page.locator(".dc-chip", has_text=SHORT).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(SHORT)
    page.locator(".dc-tile").click()
    expect(page.locator("h2:target")).to_have_text(marked("title"))
    shows_only_text(page, marked("about"), marked("description"), marked("note"), f"by {SHORT}")
    page.get_by_role("link", name="Edit").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text(marked("title"))
    shows_only_text(page, FILE)
    page.get_by_role("button", name="Open…").click()
    shows_only_text(page, "Pawn ../x", f"wrong {SHORT}")


def test_edit_finds_a_scenario_whose_id_no_page_can_show(studio, page):
    page.goto(studio.url + "browse/failing.html")
    page.locator(".dc-tile").click()
    page.locator(".dc-card--failed").get_by_role("link", name="Edit").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"wrong {SHORT}")
    assert page.evaluate("new URLSearchParams(location.search).get('id')") == ESCAPES


def test_the_review_queue_shows_markup_as_text_on_a_phone(studio, new_page):
    page = new_page(viewport=PHONE)
    page.goto(studio.url + "studio/?view=review")
    places = ("suite", "title", "description", "note")
    shows_only_text(page, *map(marked, places), f"by {SHORT}", FILE)
    page.keyboard.press("n")
    shows_only_text(page, f"wrong {SHORT}")


def test_control_characters_are_spelt_out_on_show_and_kept_in_fields(studio, page):
    page.goto(studio.url + "studio/?view=review")
    expect(page.locator(".panel h2")).to_be_visible()
    page.keyboard.press("n")
    expect(page.locator(".panel h2")).to_contain_text(literal(ESCAPES))
    page.keyboard.press("e")
    expect(page.get_by_role("heading", level=1)).to_contain_text(literal(ESCAPES))
    page.get_by_role("button", name="Save", exact=True).click()
    assert ESCAPES in page.get_by_label("Title", exact=True).input_value()
    assert not {"\x1b", "\u202e"} & set(page.title() + page.locator("body").text_content())
