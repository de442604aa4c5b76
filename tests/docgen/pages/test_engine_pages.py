"""``dicechess build --results``: engines compared by rule."""

import json

import pytest

from dicechess_docgen import SiteBuilder
from tests.docgen.reports import FIRST_MOVE_ONLY, LATE_CAPTURE, write_report
from tests.docgen.suites import FREE_A_ROOK, MARKUP, Page, library_of, lone_pawn
from tests.studio.command_line import dicechess


@pytest.fixture
def library(tmp_path):
    return library_of(tmp_path / "in", FREE_A_ROOK, LATE_CAPTURE, lone_pawn("untagged"))


def difference(**fields):
    usual = {"field": "expectedMoves", "kind": "missing", "subject": "a2a4", "message": "."}
    return usual | {"expected": "legal", "actual": "illegal"} | fields


def test_engines_are_compared_by_rule_and_each_failure_is_drawn(tmp_path, library):
    sound = write_report(tmp_path / "sound.json", library)
    hasty = write_report(tmp_path / "hasty.json", library, FIRST_MOVE_ONLY, name="Hasty 1.0")
    out = tmp_path / "site"
    outcome = dicechess("build", tmp_path / "in", "--results", sound, hasty, "--out", out)
    assert (outcome.status, outcome.err) == (0, "")

    index = Page((out / "engines/index.html").read_bytes())
    assert "Rulesound" in index.text.replace(" ", "")
    assert "En passant 1 passed 1 failed" in index.text
    assert "Tagged with no rule 1 passed 1 passed" in index.text
    assert f"Diagnosis. {json.loads(hasty.read_text())['diagnosis']['sentence']}" in index.text
    assert "Rule: En passant" in index.text
    assert "../engines/2-en-passant.html" in index.values("href")

    failures = Page((out / "engines/2-en-passant.html").read_bytes())
    assert "Missing g1f3 c5b6" in failures.text
    (board,) = (src for src in failures.values("src") if "boards/" in src)
    assert (out / "engines" / board).read_text().count("rotate(") == 2  # an arrow for each move


def test_a_result_does_not_count_once_its_scenario_has_changed(tmp_path, library):
    report = write_report(tmp_path / "old.json", library)
    changed = library_of(tmp_path / "in", FREE_A_ROOK | {"expectedTurnCount": 6}, LATE_CAPTURE)
    text = Page(SiteBuilder().build(changed, [report])["engines/index.html"]).text
    assert "All scenarios 1 passed 1 not run" in text
    assert "Left out: 2 results" in text


def test_all_that_a_report_says_stays_text(tmp_path, library):
    wrong = difference(field="expectedResults", kind="wrong", expected=MARKUP, actual=7)
    differences = [difference(subject=MARKUP, message=MARKUP, rule=MARKUP), wrong]
    error = dict.fromkeys(("cause", "request", "stderr"), MARKUP)
    report = write_report(
        tmp_path / "r.json",
        library,
        name=MARKUP,
        status="failed",
        differences=differences,
        error=error,
    )
    site = SiteBuilder().build(library, [report, report])
    for path in (path for path in site if path.startswith("engines/")):
        page = Page(site[path])
        assert MARKUP[:60] in page.text
        assert not page.values("onerror") + page.values("onclick"), path
    assert Page(site["engines/1-maximum.html"]).text.count(MARKUP) == 5
    assert "… (2)" in Page(site["engines/index.html"]).text


def test_many_engines_with_wordy_failures_still_make_small_pages(tmp_path):
    library = library_of(tmp_path / "in", *(lone_pawn(f"p{n}") for n in range(8)))
    differences = [difference(message="!" * 2000)] * 50
    error = {"cause": "!" * 9000, "stderr": ("!" * 300 + "\n") * 50}
    report = write_report(
        tmp_path / "r.json", library, status="failed", differences=differences, error=error
    )
    site = SiteBuilder().build(library, [report] * 7)
    assert {"engines/index.2.html", "engines/7-all.2.html"} <= site.keys()
    assert max(len(site[path]) for path in site if path.endswith(".html")) < 150_000


def test_every_page_gains_and_loses_the_engines_tab(tmp_path, library):
    builder, report = SiteBuilder(), write_report(tmp_path / "r.json", library)
    plain = builder.build(library)
    assert "engines/index.html" in Page(builder.build(library, [report])["rules.html"]).values(
        "href"
    )
    assert builder.build(library) == plain


def test_a_file_that_is_no_report_is_named_and_nothing_is_built(tmp_path, library):
    suite = library.suites[0].path
    outcome = dicechess("build", suite.parent, "--results", suite, "--out", tmp_path / "site")
    assert outcome.status == 2
    assert "suite.json" in outcome.err
    assert "check --format json" in " ".join(outcome.err.split())
    assert not (tmp_path / "site").exists()
