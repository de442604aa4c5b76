"""The site as a whole: links, page sizes, users' text, and rebuilding."""

import html
import json
import posixpath
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from dicechess_docgen import SiteBuilder, catalog_files
from dicechess_scenarios import Library, bundled_dir, load_suites
from tests.docgen.suites import FREE_A_ROOK, MARKUP, Page, library_of, lone_pawn, write_suite

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def bundled():
    return load_suites([bundled_dir()])


@pytest.fixture(scope="module")
def site(bundled):
    return SiteBuilder().build(bundled)


@pytest.fixture(scope="module")
def pages(site):
    return {path: Page(site[path]) for path in site if path.endswith(".html")}


def permalinks(files):
    """Each permanent link, and the card that it leads to."""
    return {path: Page(files[path]).values("href")[-1] for path in files if path[:5] == "link/"}


def test_every_bundled_scenario_has_one_card(bundled, pages):
    cards = [name for page in pages.values() for name in page.values("data-id")]
    assert sorted(cards) == sorted(s.id for suite in bundled.suites for s in suite.scenarios)


def test_every_link_and_picture_leads_somewhere_inside_the_site(site, pages):
    anchors = {path: set(page.values("id")) for path, page in pages.items()}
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
    assert all(re.fullmatch(r"([a-z]+/)?\w[\w-]*(\.\d)?\.[a-z]+", path, re.A) for path in files)
    assert len({path.lower() for path in files if path.startswith("tags/")}) == len(names)
    assert len(set(permalinks(files).values())) == len(names)


def test_users_text_stays_text(tmp_path):
    scenario = lone_pawn(MARKUP, title=MARKUP, description=f"{MARKUP}\n\n# \x1b[31m", tags=["<b>"])
    site = SiteBuilder().build(library_of(tmp_path, scenario, title=MARKUP, description=MARKUP))
    for path in (path for path in site if path.endswith(".html")):
        page = Page(site[path])
        assert not page.values("onerror") + page.values("onclick"), path
    text = Page(site["suites/suite.html"]).text
    assert text.count(MARKUP) >= 4
    assert "# ␛[31m" in text
    titles = [entry["title"] for entry in json.loads(site["search/search_index.json"])["docs"]]
    assert MARKUP in map(html.unescape, titles)
    assert not any("<img" in title for title in titles)


def test_a_rebuild_gives_what_a_first_build_gives(tmp_path):
    builder = SiteBuilder()
    write_suite(tmp_path / "steady.json", lone_pawn("steady"))
    builder.build(library_of(tmp_path, FREE_A_ROOK, lone_pawn("old", tags=["gone"])))
    edited = library_of(tmp_path, FREE_A_ROOK | {"title": "Reworded"}, lone_pawn("new"))
    assert builder.build(edited) == SiteBuilder().build(edited)


def test_an_empty_catalog_says_so():
    assert "no scenarios yet" in Page(catalog_files(Library())["index.md"]).text


def test_mkdocs_builds_manual_and_catalog_together(tmp_path):
    shutil.copytree(CHECKOUT / "docs", tmp_path / "docs", ignore=shutil.ignore_patterns("catalog"))
    shutil.copytree(CHECKOUT / "docgen", tmp_path / "docgen")
    shutil.copy(CHECKOUT / "mkdocs.yml", tmp_path)
    write_suite(tmp_path / "scenarios/suite.json", lone_pawn("a", title=MARKUP), title=MARKUP)
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert (tmp_path / "site/command-line.html").exists()
    # Here the cards do go through Markdown, which `dicechess build` spares them.
    page = Page((tmp_path / "site/catalog/suites/suite.html").read_bytes())
    assert f"{MARKUP} Dice To moveWhite" in page.text
    assert not page.values("onerror") + page.values("onclick")
