"""``dicechess build --results``: engines compared by rule."""

import json

import pytest

from dicechess_docgen import SiteBuilder
from dicechess_scenarios import bundled_dir, load_suites
from dicechess_scenarios._variants import VARIANTS
from tests.docgen.reports import FIRST_MOVE_ONLY, LATE_CAPTURE, write_report
from tests.docgen.suites import (
    FREE_A_ROOK,
    INNER_ROOK,
    MARKUP,
    Page,
    board_on,
    library_of,
    lone_pawn,
)
from tests.scenarios.diagnosis.recorded import recorded_command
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
    assert "only as the first micro-move 1 failure Rule: En passant" in index.text
    assert "../engines/2-en-passant.html" in index.values("href")

    failures = Page((out / "engines/2-en-passant.html").read_bytes())
    assert "Missing Nf3 cxb6" in failures.text
    (board,) = (src for src in failures.values("src") if "boards/" in src)
    sheet = (out / "engines" / board.partition("#")[0]).read_bytes()
    assert board_on(sheet, board).count("rotate(") == 2  # an arrow for each move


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
    assert Page(site["engines/1-maximum.html"]).text.count(MARKUP) == 4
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


def test_an_engine_that_castles_rightly_has_no_castling_failures(tmp_path):
    suite, report = bundled_dir() / "movegen/castling.json", tmp_path / "a.json"
    run = dicechess("check", suite, "--engine", recorded_command("a"), "--format", "json")
    report.write_text(run.out, encoding="utf-8")
    site = SiteBuilder().build(load_suites([suite]), [report])
    failed = json.loads(run.out)["failed"]
    assert f"Bookkeeping only {failed} failed" in Page(site["engines/index.html"]).text
    assert "engines/1-castling.html" not in site


def test_the_page_follows_the_order_of_the_report(tmp_path, library):
    report = write_report(tmp_path / "r.json", library, FIRST_MOVE_ONLY)
    data = json.loads(report.read_text())
    (cause,) = data["diagnosis"]["faults"]
    hostile = dict.fromkeys(("dfen", "subject", "deed", "lesson", "variant"), MARKUP)
    symptom = {"text": MARKUP, "rule": MARKUP, "scenarios": [], "example": hostile}
    data["diagnosis"] |= {
        "contradictions": [cause["example"] | {"deed": "Its moves and turns disagree."}],
        "faults": [cause | {"bookkeeping": True, "sentence": "the clock is slow"}, cause],
        "symptoms": [symptom],
    }
    report.write_text(json.dumps(data))
    page = Page(SiteBuilder().build(library, [report])["engines/index.html"])
    order = ["turns disagree", "Faults of play", "clock is slow", "What is left", "By rule"]
    assert sorted(order, key=page.text.index) == order
    assert sum("boards/" in src for src in page.values("src")) == 3
    assert page.text.count(MARKUP[:60]) == 4
    assert not page.values("onerror")


def test_a_report_without_causes_is_drawn_from_its_sentence_and_tags(tmp_path, library):
    report = write_report(tmp_path / "r.json", library, FIRST_MOVE_ONLY)
    data = json.loads(report.read_text())
    (cause,) = data["diagnosis"]["faults"]
    older = {key: cause[key] for key in ("name", "sentence", "rule", "ruleTitle", "link")}
    data["diagnosis"] = {"sentence": f"It fits one fault: {cause['sentence']}.", "faults": [older]}
    report.write_text(json.dumps(data))
    text = Page(SiteBuilder().build(library, [report])["engines/index.html"]).text
    assert f"Diagnosis. {data['diagnosis']['sentence']} Rule: En passant" in text
    assert "En passant 1 failed" in text


def test_a_failure_shows_the_dfen_that_was_sent(tmp_path):
    sent = "4k3/8/8/8/8/8/P7/4K3 w K - 0 1 P"
    library = library_of(tmp_path / "in", lone_pawn("void", fen=sent))
    report = write_report(tmp_path / "r.json", library, status="failed", differences=[difference()])
    assert sent in Page(SiteBuilder().build(library, [report])["engines/1-all.html"]).text


def test_a_run_under_house_rules_is_never_called_conforming(tmp_path, library):
    rules, report = tmp_path / "house.json", tmp_path / "r.json"
    rules.write_text(json.dumps({"title": "Club", "differences": [FIRST_MOVE_ONLY]}))
    suite = library.suites[0].path
    report.write_text(dicechess("check", suite, "--house-rules", rules, "--format", "json").out)
    site = SiteBuilder().build(library, [report])
    for path in (path for path in site if path.startswith("engines/")):
        text = Page(site[path]).text
        assert "Checked under house rules: Club." in text
        assert "answers derived" in text
        assert "conform" not in text


def test_an_example_names_its_game_and_draws_both_results(tmp_path):
    library = library_of(tmp_path / "in", INNER_ROOK)
    report = write_report(tmp_path / "r.json", library)
    right = INNER_ROOK["expectedResults"]["e1g1"]
    example = {"dfen": INNER_ROOK["fen"], "variant": "dice960", "op": "apply", "subject": "e1g1"}
    example |= {"expected": right, "actual": right.replace("5RKR", "5RK1")}
    symptom = {"text": "a rook vanishes", "scenarios": ["inner-rook"], "example": example}
    data = json.loads(report.read_text())
    report.write_text(json.dumps(data | {"diagnosis": {"symptoms": [symptom]}}))
    page = Page(SiteBuilder().build(library, [report])["engines/index.html"])
    assert VARIANTS["dice960"].title in page.text
    assert "Expected The engine gives" in page.text
    assert len({src for src in page.values("src") if "boards/" in src}) == 3
