"""Users' text stays text in the catalog, whichever tool builds it."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dicechess_docgen import catalog_files
from tests.docgen.marked_up import ENGINE, SHORT, SPELT_OUT, marked, write_suites
from tests.docgen.suites import Page, library_of, lone_pawn, write_suite
from tests.studio.command_line import PROCESS, dicechess

CHECKOUT = Path(__file__).parents[3]
C_LOCALE = {"LC_ALL": "C"}
ON_THE_CARDS = [
    *map(marked, ("suite", "about", "title", "description", "note")),
    *(f"by {SHORT}", f"wrong {SHORT} {SPELT_OUT}", '--8<-- "mkdocs.yml"'),
]


def words_of(site, pattern):
    return " ".join(Page(path.read_bytes()).text for path in site.glob(pattern))


def assert_nothing_acts(site):
    for path in site.rglob("*.html"):
        page = Page(path.read_bytes())
        assert not page.values("onerror") + page.values("onclick"), path
        assert "hit" not in page.values("id"), path
        assert not re.search("[\0\a\x1b\x9b\u202e\ufffd]", page.text), path


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Built under the C locale, from and into folders with accents."""
    folder = tmp_path_factory.mktemp("text") / "dés"
    suites = write_suites(folder / "échecs")
    options = ["--engine", ENGINE, "--name", f"engine {SHORT}", "--format", "json"]
    (folder / "résumé.json").write_text(dicechess("check", suites, *options).out)
    write_suite(suites / f"broken {SHORT}.json", lone_pawn("broken", fen=SHORT))
    command = [
        *PROCESS,
        "build",
        "échecs",
        "--out",
        "été",
        "--results",
        "résumé.json",
        "--coverage",
    ]
    run = subprocess.run(
        command, cwd=folder, env=os.environ | C_LOCALE, capture_output=True, check=False
    )
    assert (run.returncode, b"Built the catalog" in run.stdout) == (2, True), run.stderr
    return folder / "été"


@pytest.mark.parametrize(
    ("pages", "texts"),
    [
        ("suites/*", ON_THE_CARDS),
        ("index.html", [marked("suite")[:70], SHORT, f"échecs/broken {SHORT}.json"]),
        ("browse/all.html", [marked("title")]),
        ("browse/tags.html", [SHORT, SPELT_OUT, "../t"]),
        ("tags/*", [SHORT, marked("title")]),
        ("link/*", [marked("title")]),
        ("faults/*", [marked("title")]),
        ("engines/index.html", [f"engine {SHORT}"]),
        ("engines/1-all.html", [f"Where engine {SHORT} fails", marked("reply") + SPELT_OUT]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_kind_of_page_shows_the_text_as_written(built, pages, texts):
    words = words_of(built, pages)
    assert [text for text in texts if text not in words] == []


def test_no_text_acts_on_any_page_or_in_the_search_index(built):
    assert_nothing_acts(built)
    index = json.loads((built / "search/search_index.json").read_bytes())["docs"]
    assert {marked("suite"), marked("title")} <= {html.unescape(doc["title"]) for doc in index}
    assert not any("<img" in doc["title"] + doc["text"] for doc in index)


def test_no_id_tag_or_file_name_became_a_path(built):
    assert {path.name for path in built.parent.iterdir()} == {"échecs", "résumé.json", "été"}
    names = [path.relative_to(built).as_posix() for path in built.rglob("*")]
    assert all(re.fullmatch(r"[\w./-]{1,100}", name, re.ASCII) for name in names)
    assert len({name.lower() for name in names}) == len(names)


def test_a_blank_line_parts_the_paragraphs_of_a_description(tmp_path):
    files = catalog_files(library_of(tmp_path, lone_pawn("a", description="One\ntwo\n \nThree")))
    assert b">One two<br><br>Three<" in files["suites/suite.md"]


def test_mkdocs_and_then_zensical_build_manual_and_catalog_together(tmp_path):
    """In Zensical the cards go through Markdown, which the plugin spares them."""
    shutil.copytree(CHECKOUT / "docs", tmp_path / "docs", ignore=shutil.ignore_patterns("catalog"))
    shutil.copytree(CHECKOUT / "docgen", tmp_path / "docgen")
    shutil.copy(CHECKOUT / "mkdocs.yml", tmp_path)
    write_suites(tmp_path / "scenarios")
    site = tmp_path / "site"
    pages = ("--pages", tmp_path / "docs/catalog", "--coverage")
    assert dicechess("build", tmp_path / "scenarios", *pages).status == 0
    for tool in ("mkdocs", "zensical"):
        shutil.rmtree(site, ignore_errors=True)
        command = [sys.executable, "-m", tool, "build", "--strict"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert run.returncode == 0, run.stdout + run.stderr
        assert (site / "command-line.html").exists()
        assert_nothing_acts(site)
        words = words_of(site, "catalog/suites/*")
        assert [text for text in ON_THE_CARDS if text not in words] == [], tool
