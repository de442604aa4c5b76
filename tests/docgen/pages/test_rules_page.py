"""The rules page is the folder's rulebook: each statement with its boards and their state."""

import json
import shlex

import pytest

from dicechess_docgen import catalog_files
from dicechess_docgen._pages import Catalog, read_reports
from dicechess_docgen._text import RULE_TITLES
from dicechess_scenarios import bundled_dir, load_suites
from tests.docgen.suites import (
    FREE_A_ROOK,
    Page,
    board_on,
    library_of,
    lone_pawn,
    reviewed,
    write_suite,
)
from tests.studio.command_line import PROCESS, dicechess

FAULTY = ("--engine", shlex.join([*PROCESS, "engine", "--fault", "no-maximum-rule"]))


def files_for(folder, rules, *scenarios):
    write_suite(folder / "suite.json", *(scenarios or [lone_pawn("a")]))
    (folder / "rules.md").write_text(rules, encoding="utf-8")
    return catalog_files(load_suites([folder]))


def statements(page):
    return [e for e in page.elements if "dc-statement" in e.get("class", "").split()]


def test_every_bundled_statement_is_shown_and_every_rule_has_a_heading():
    library = load_suites([bundled_dir()])
    page = Page(catalog_files(library)["rules.md"])
    assert [e["id"] for e in statements(page)] == [s.anchor for s in library.rulebook.statements]
    assert RULE_TITLES.keys() <= {e["id"] for e in page.elements if e["tag"] in ("h2", "h3")}
    assert len(set(page.values("id"))) == len(page.values("id"))
    assert "tags/maximum.html" in page.values("href")


def test_a_folder_without_a_rulebook_gets_ours_with_its_boards(tmp_path):
    files = catalog_files(library_of(tmp_path, FREE_A_ROOK))
    boards = [src for src in Page(files["rules.md"]).values("src") if src.startswith("boards/")]
    assert len(boards) > 50
    assert all(board_on(files[board.partition("#")[0]], board) for board in boards)


def test_a_statement_is_as_good_as_its_worst_scenario(tmp_path):
    vetted = reviewed(tmp_path, lone_pawn("vetted"), "approved")
    wrong = lone_pawn("wrong", expectedMoves=["a2a5"])
    rules = "[A](scenario:vetted) [B](scenario:vetted,a) [C](scenario:a,wrong) [D](scenario:a,gone)"
    page = Page(files_for(tmp_path, rules, vetted, wrong, lone_pawn("a"))["rules.md"])
    assert [e["title"] for e in statements(page)] == [
        "1 board. Engine agrees. Vetted.",
        "2 boards. Engine agrees. Not vetted.",
        "2 boards. Engine disagrees. Not vetted.",
        "2 boards. Missing scenario. Not vetted.",
    ]
    assert 'rules.md:1: no scenario has the id "gone"' in page.text


@pytest.mark.parametrize(
    "rules",
    [
        "- [Pawns\n  *step*.](scenario:a)\n  - Below",
        "> [Pawns step.](scenario:a)",
        "| Rule |\n|---|\n| [Pawns step.](scenario:a) |",
        "## [Pawns step.](scenario:a)",
        "---\ntitle: Ours\n---\n[Pawns step.][1]\n\n[1]: scenario:suite/a",
    ],
)
def test_a_statement_and_its_card_lead_to_each_other_from_any_block(tmp_path, rules):
    files = files_for(tmp_path, rules)
    page, card = Page(files["rules.md"]), Page(files["suites/suite.md"])
    (statement,) = statements(page)
    assert statement["href"][1:] in page.values("id")
    assert "suites/suite.html#a" in page.values("href")
    assert f"../rules.html#{statement['id']}" in card.values("href")
    assert "Shows this rule Pawns step." in card.text


def test_the_rulebooks_html_is_only_text(tmp_path):
    rules = (
        '## One <a id="one"></a>\n\n<!-- private -->\n\n<script>alert(1)</script>\n\n'
        "[<img src=x onerror=y>](scenario:a) [link](javascript:alert(2))"
    )
    files = files_for(tmp_path, rules)
    page = Page(files["rules.md"])
    assert "<script>alert(1)</script>" in page.text
    assert "private" not in page.text
    assert page.values("id").count("one") == 1
    assert not page.values("onerror") + Page(files["suites/suite.md"]).values("onerror")
    assert not any(link.startswith("javascript") for link in page.values("href"))


def test_only_a_picture_inside_the_folder_is_published(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/our club.png").write_bytes(b"inside")
    (tmp_path / "private.png").write_bytes(b"outside")
    (tmp_path / "in/logo.svg").write_bytes(b"<svg/>")
    rules = "![a](our%20club.png) ![b](../private.png) ![c](logo.svg) [d](scenario:a)"
    files = files_for(tmp_path / "in", rules)
    assert "data:image/svg+xml;base64,PHN2Zy8+" in Page(files["rules.md"]).values("src")
    pictures = [src for src in Page(files["rules.md"]).values("src") if src in files]
    assert b"inside" in map(files.get, pictures)
    assert b"outside" not in files.values()


@pytest.mark.parametrize("fault", ["move-number-counts-micro-moves", "king-wraps"])
def test_a_fault_breaks_its_own_statement_whichever_scenarios_it_fails(tmp_path, fault):
    engine = shlex.join([*PROCESS, "engine", "--fault", fault])
    report = tmp_path / "report.json"
    run = dicechess("check", bundled_dir(), "--core", "--engine", engine, "--format", "json")
    report.write_text(run.out)
    library = load_suites([bundled_dir()])
    page = Page(Catalog(library, reports=read_reports([report])).files["engines/1-rules.md"])
    broken = {e["id"] for e in statements(page) if e["title"].endswith("Fails.")}
    assert broken == {s.anchor for s in library.rulebook.statements if fault in s.faults}
    assert "Fails for another rule" in page.text


def test_each_engine_gets_the_rulebook_with_its_own_marks(tmp_path):
    folder, report, site = tmp_path / "scenarios", tmp_path / "report.json", tmp_path / "site"
    rules = "[Pawns step.](scenario:a) [Spend all.](scenario:a,free-a-rook) [New.](scenario:b)"
    files_for(folder, rules, lone_pawn("a"), FREE_A_ROOK, lone_pawn("b"))
    run = json.loads(dicechess("check", folder, *FAULTY, "--format", "json").out)
    run["scenarios"] = [entry for entry in run["scenarios"] if entry["id"] != "b"]
    report.write_text(json.dumps(run))
    assert dicechess("build", folder, "--out", site, "--results", report).status == 0
    page = Page((site / "engines/1-rules.html").read_bytes())
    assert [e["title"] for e in statements(page)] == [
        "1 board. Passes.",
        "2 boards. Fails.",
        "1 board. Not checked.",
    ]
    overview = Page((site / "engines/index.html").read_bytes())
    assert "It keeps 1 of the rulebook\u2019s 3 statements, and breaks 1." in overview.text
    assert "1-rules.html" in overview.values("href")
