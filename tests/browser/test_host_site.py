"""A newcomer's site in a browser, built with the MkDocs plugin or with Zensical."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from dicechess_docgen import SiteBuilder, write_files
from dicechess_scenarios import load_suites
from tests.docgen.host_site import build_with, new_project, run
from tests.studio.command_line import dicechess
from tests.studio.pyodide import pyodide_files

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

LOOK = """() => [".md-header", "body", "h1", ".md-typeset p", ".md-typeset p a:not([class])"]
    .map((part) => getComputedStyle(document.querySelector(part)))
    .map((style) => [style.color, style.backgroundColor, style.fontFamily, style.fontSize])"""
DARK = {
    "name": "material",
    "font": False,
    "palette": {"scheme": "slate", "primary": "red"},
    "features": ["navigation.instant"],
}


@contextmanager
def served(project):
    handler = partial(SimpleHTTPRequestHandler, directory=project)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/site/"
        finally:
            server.shutdown()


@pytest.fixture(
    scope="module",
    params=[("mkdocs", {}), ("mkdocs", {"theme": DARK}), ("zensical", {})],
    ids=["mkdocs", "mkdocs with a palette and instant navigation", "zensical"],
)
def site(request, tmp_path_factory):
    tool, settings = request.param
    folder = tmp_path_factory.mktemp("club")
    with served(folder) as url:
        build_with(tool, folder, site_url=url, **settings)
        yield url


def test_from_a_page_of_the_host_through_a_card_to_the_rules(site, page):
    page.goto(site)
    look = page.evaluate(LOOK)
    page.get_by_role("link", name="pawns", exact=True).click()
    expect(page.locator(".dc-figure .dc-board")).to_have_js_property("complete", True)
    assert page.evaluate(LOOK) == look
    tile = page.locator(".dc-evidence .dc-tile")
    expect(tile).to_be_hidden()
    page.get_by_role("link", name="A pawn cannot jump.").click()
    expect(tile).to_contain_text("Engine agrees Not vetted")
    expect(tile.get_by_text("Engine agrees")).not_to_have_css(
        "background-color", "rgba(0, 0, 0, 0)"
    )
    tile.click()
    card = page.locator(".dc-card:has(:target)")
    card.get_by_role("button", name="Play the turns").click()
    expect(card.locator("[data-square=a2]")).to_be_visible()
    permalink = card.get_by_role("link", name="Permalink").evaluate("link => link.href")
    card.get_by_role("link", name="A pawn steps once or twice.").click()
    expect(page.locator(".dc-evidence--open .dc-board")).to_have_count(2)
    page.goto(permalink)
    expect(page.locator("h2:target")).to_have_text("Pawn blocked")
    page.goto(site + "catalog/index.html?find=spend")
    page.locator(".dc-answers a").click()
    expect(page.locator(".dc-evidence--open")).to_contain_text("Only the edge pawns")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_statement_opens_its_boards_from_disk(tmp_path, new_page, has_scripts):
    library = load_suites([new_project(tmp_path) / "scenarios"])
    write_files(SiteBuilder().build(library), tmp_path / "site")
    page = new_page(java_script_enabled=has_scripts)
    page.goto((tmp_path / "site/rules.html").as_uri())
    for statement, boards in (("A pawn steps", 2), ("Spend every die", 1)):
        page.get_by_role("link", name=statement).press("Enter")
        expect(page.locator(".dc-evidence .dc-board:visible")).to_have_count(boards)


def test_the_studio_finds_the_rules_in_a_zensical_site_with_directory_urls(tmp_path, page):
    pyodide_files()
    project = new_project(tmp_path, markdown_extensions=["dicechess"])
    pages = ("--pages", project / "docs/catalog", "--studio")
    assert dicechess("build", project / "scenarios", *pages).status == 0
    assert run(project, "zensical", "build").returncode == 0
    with served(project) as url:
        page.goto(f"{url}catalog/studio/?view=ask&dfen=8/8/8/8/8/8/P7/K7_w_-_-_0_1_P&turn=a4")
        page.get_by_text("The rule:").get_by_role("link").click(timeout=90_000)
        expect(page.locator("h1")).to_have_text("Club rules")
