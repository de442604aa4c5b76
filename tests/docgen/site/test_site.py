"""The site as a whole: links, page sizes, and rebuilding."""

import json
import posixpath
import re
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

import dicechess_scenarios
from dicechess_docgen import SiteBuilder, catalog_files, write_files
from dicechess_docgen._pages import TEMPLATES, Catalog, navigation
from dicechess_docgen._site import CatalogPlugin, plugin
from dicechess_scenarios import Library, bundled_dir, load_suites
from tests.docgen.suites import FREE_A_ROOK, Page, library_of, lone_pawn, write_suite
from tests.studio.command_line import dicechess


@pytest.fixture(scope="module")
def bundled():
    return load_suites([bundled_dir()])


@pytest.fixture(scope="module")
def site(bundled):
    return SiteBuilder().build(bundled)


@pytest.fixture(scope="module")
def pages(site):
    return pages_of(site)


def pages_of(site):
    return {path: Page(site[path]) for path in site if path.endswith(".html")}


def permalinks(files):
    """Each permanent link, and the card that it leads to."""
    return {path: Page(files[path]).values("href")[-1] for path in files if path[:5] == "link/"}


def test_every_bundled_scenario_has_one_card(bundled, pages):
    cards = [name for page in pages.values() for name in page.values("data-id")]
    assert sorted(cards) == sorted(s.id for suite in bundled.suites for s in suite.scenarios)


def test_every_link_and_picture_leads_somewhere_inside_the_site(site, pages):
    assert_no_dead_links(site, pages)


def test_so_does_every_link_of_the_fault_pages(tmp_path):
    site = SiteBuilder(coverage=True).build(library_of(tmp_path, FREE_A_ROOK))
    pages = pages_of(site)
    assert "faults/index.html" in pages["downloads.html"].values("href")
    assert_no_dead_links(site, pages)


def assert_no_dead_links(site, pages):
    sheets = {path: Page(site[path]) for path in site if path.startswith("boards/")}
    anchors = {path: set(page.values("id")) for path, page in (pages | sheets).items()}
    for path, page in pages.items():
        for element in page.elements:
            url = urlsplit(element.get("href") or element.get("src") or "")
            if url.netloc:
                assert element["tag"] == "a", f"{path} loads {url.geturl()}"
                continue
            target = posixpath.join(posixpath.dirname(path), url.path) if url.path else path
            target = posixpath.normpath(target).lstrip("/")
            assert target in site, f"{path} links to {url.geturl()}"
            assert not url.fragment or url.fragment in anchors[target]


def test_search_knows_titles_and_leaves_out_positions_and_move_lists(tmp_path):
    index = SiteBuilder().build(library_of(tmp_path, FREE_A_ROOK))["search/search_index.json"]
    entries = {entry["location"]: entry for entry in json.loads(index)["docs"]}
    entry = entries["suites/suite.html#free-a-rook"]
    assert entry["title"] == FREE_A_ROOK["title"]
    assert FREE_A_ROOK["description"] in entry["text"]
    assert not re.search("rnbqkbnr|a2a3|Engine", entry["text"])


def test_no_page_passes_150_kb_however_wordy_the_scenarios(tmp_path):
    wordy = [
        FREE_A_ROOK | {"id": f"s{n}", "description": "!?" * 1000, "tags": [f"{n}" + "!" * 50]}
        for n in range(45)
    ]
    site = SiteBuilder().build(library_of(tmp_path, *wordy))
    assert max(len(site[path]) for path in site if path.endswith(".html")) < 150_000


def test_a_permanent_link_follows_its_card_to_another_page_and_suite(tmp_path):
    before = permalinks(catalog_files(library_of(tmp_path / "before", FREE_A_ROOK)))
    write_suite(
        tmp_path / "after/other.json", *(lone_pawn(f"p{n}") for n in range(40)), FREE_A_ROOK
    )
    after = permalinks(catalog_files(load_suites([tmp_path / "after"])))
    ((link, card),) = before.items()
    assert card == "../suites/suite.html#free-a-rook"
    assert after[link] == "../suites/other.2.html#free-a-rook"


def test_suites_may_share_a_file_name_and_an_id(tmp_path):
    for folder in "abc":
        write_suite(tmp_path / folder / "suite.json", FREE_A_ROOK)
    assert len(set(permalinks(catalog_files(load_suites([tmp_path]))).values())) == 3


def test_no_id_or_tag_steers_a_path(tmp_path):
    names = ["../../up", "/rooted", "Pawn", "pawn", "象", "index", "a.2"]
    files = catalog_files(library_of(tmp_path, *(lone_pawn(name, tags=[name]) for name in names)))
    assert all(
        re.fullmatch(r"([a-z]+/)?\w[\w-]*(\.\d|\.schema)?\.[a-z]+", path, re.A) for path in files
    )
    assert len({path.lower() for path in files if path.startswith("tags/")}) == len(names)
    assert len(set(permalinks(files).values())) == len(names)


def test_the_last_page_of_a_suite_leads_on_to_the_next_suite(tmp_path):
    write_suite(tmp_path / "a.json", *(lone_pawn(f"p{n}") for n in range(31)))
    write_suite(tmp_path / "b.json", lone_pawn("q"), title="Second")
    files = catalog_files(load_suites([tmp_path]))
    assert [path for path in files if b"Next suite: " in files[path]] == ["suites/a.2.md"]
    assert Page(files["suites/a.2.md"]).values("href")[-1] == "../suites/b.html"


def test_a_rebuild_gives_what_a_first_build_gives(tmp_path):
    builder = SiteBuilder()
    write_suite(tmp_path / "steady.json", lone_pawn("steady"))
    builder.build(library_of(tmp_path, FREE_A_ROOK, lone_pawn("old", tags=["gone"])))
    edited = library_of(tmp_path, FREE_A_ROOK | {"title": "Reworded"}, lone_pawn("new"))
    assert builder.build(edited) == SiteBuilder().build(edited)


def test_an_empty_catalog_says_so():
    assert "no scenarios yet" in Page(catalog_files(Library())["index.md"]).text


def test_the_requests_and_every_schema_can_be_downloaded(site, pages, tmp_path):
    package = Path(dicechess_scenarios.__file__).parent
    schemas = {"schema.json", *(file.name for file in package.rglob("*.schema.json"))}
    assert {"requests.jsonl", *schemas} <= set(pages["downloads.html"].values("href"))
    assert dicechess("export", bundled_dir(), "--out", tmp_path / "requests.jsonl").status == 0
    assert site["requests.jsonl"] == (tmp_path / "requests.jsonl").read_bytes()


def test_a_site_inside_the_folder_of_suites_is_not_taken_for_more_of_them(tmp_path):
    write_files(SiteBuilder().build(library_of(tmp_path, FREE_A_ROOK)), tmp_path / "public")
    library = load_suites([tmp_path])
    assert (len(library.suites), library.problems, library.unchecked) == (1, (), ())


def test_the_site_is_what_mkdocs_itself_makes_of_the_same_pages(tmp_path):
    url = "https://example.org/catalog/"
    library = library_of(tmp_path / "suites", FREE_A_ROOK, lone_pawn("<pawn>", tags=["a & b"]))
    sources = Catalog(library).site_files(with_tabs=False)
    (tmp_path / "docs").mkdir()
    config = load_config(
        str(TEMPLATES / "theme.yml"),
        site_name="Dice Chess Catalog",
        site_url=url,
        docs_dir=str(tmp_path / "docs"),
        site_dir=str(tmp_path / "site"),
        nav=[{title: page} for title, page in navigation(sources).items()],
        extra_css=["static/theme.css"],
    )
    config.theme.update(logo="static/logo.svg", favicon="static/logo.svg")
    config.theme.dirs.insert(0, str(TEMPLATES / "theme"))
    config.plugins["dicechess"] = CatalogPlugin(sources)
    with patch.object(plugin, "searchable", lambda html: html):
        build(config)

    site = SiteBuilder(site_url=url).build(library)
    theirs = {path: (tmp_path / "site" / path).read_bytes() for path in site}
    indexes = [json.loads(files.pop("search/search_index.json")) for files in (site, theirs)]
    assert site == theirs
    for index in indexes:
        docs = (doc for doc in index["docs"] if doc["text"])  # an excluded heading has none
        index["docs"] = {doc["location"]: (doc["title"], doc["text"].split()) for doc in docs}
    assert indexes[0] == indexes[1]
