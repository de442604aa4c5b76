"""A long export is streamed, and what is kept of it has bounds."""

from collections import Counter

import pytest

from dicechess_scenarios._importing import importer
from dicechess_scenarios._importing.reading import source
from tests.scenarios.importing import exports
from tests.studio.command_line import dicechess

GAMES = [exports.play(seed) for seed in range(40)]


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(source, "_HEAD_LENGTH", 2_000)
    monkeypatch.setattr(source, "MAX_FILE_BYTES", 10_000)


def test_lines_and_rows_have_no_size_limit_and_one_value_has(imported):
    records = list(map(exports.plain, GAMES))
    assert imported(exports.lines(records)).counts["games"] == 40
    assert imported(exports.table(exports.rows(GAMES))).counts["games"] == 40
    assert "write a game on each line" in imported(records).report


@pytest.mark.parametrize("damaged", [0, 30])
def test_a_damaged_line_in_a_stream_costs_one_game(imported, damaged):
    lines = exports.lines(map(exports.plain, GAMES)).splitlines()
    lines[damaged] = lines[damaged][:50]
    status, counts, report, _ = imported("\n".join(lines))
    assert (status, counts["games"]) == (2, 39)
    assert f"games.json:{damaged + 1}: not valid JSON" in report


def test_common_reasons_leave_room_for_rare_ones(imported):
    content = exports.lines(map(exports.plain, GAMES))
    everything, bounded = imported(content), imported(content, "--max-drafts", "16")
    assert len(bounded.drafts) <= 16 < len(everything.drafts)
    tags, all_tags = (
        Counter(t for d in r.drafts for t in d["tags"]) for r in (bounded, everything)
    )
    assert tags.keys() == all_tags.keys()
    assert "more not kept" in bounded.report
    assert len(imported(content, "--all", "--max-drafts", "5").drafts) == 5


def test_findings_past_the_bound_are_counted(imported, monkeypatch):
    monkeypatch.setattr(importer, "MAX_LISTED_FINDINGS", 2)
    _, counts, report, _ = imported([{"turns": [{"dice": "N", "moves": "e2e4"}]}] * 7)
    assert (counts["rejected"], report.count("REJECTED")) == (7, 2)
    assert "and 5 more" in report


def test_the_counts_need_a_place_for_the_drafts(tmp_path):
    status, _, err = dicechess("import", tmp_path / "games.json", "--json")
    assert (status, "--json needs --out" in err) == (2, True)
