"""Which scenarios catch which faults, as the catalog shows it, and what that costs."""

import json

import pytest

from dicechess_docgen import SiteBuilder, catalog_files, write_files
from dicechess_docgen._pages import fault_trials as _fault_trials
from dicechess_scenarios import Library
from dicechess_scenarios._coverage.catching import catches
from dicechess_scenarios._faults import fault
from tests.docgen.suites import FREE_A_ROOK, Page, library_of, lone_pawn

# Those of Chess960 are listed only for suites that play it.
FAULTS = {name: known for name, known in fault.FAULTS.items() if not known.chess960}


@pytest.fixture
def tried(monkeypatch):
    """The ids of the scenarios on which the faults are tried."""
    ids = []
    monkeypatch.setattr(_fault_trials, "_catches", lambda s: ids.append(s.id) or catches(s))
    return ids


def pages_of(files, stem):
    return [Page(files[path]) for path in files if path.startswith(stem)]


def test_each_fault_lists_the_scenarios_that_catch_it_or_has_a_proposal(tmp_path):
    library = library_of(tmp_path, FREE_A_ROOK, lone_pawn("lone"))
    files = catalog_files(library)
    caught = {s.title: catches(s).faults for s in library.suites[0].scenarios}
    proposed = {name for page in pages_of(files, "faults/uncaught") for name in page.values("id")}
    assert proposed == FAULTS.keys() - frozenset().union(*caught.values())
    for name in FAULTS.keys() - proposed:
        text = Page(files[f"faults/caught-{name}.md"]).text
        assert [t for t in caught if t in text] == [t for t in caught if name in caught[t]]
    text = Page(files["faults/index.md"]).text
    assert f"{len(FAULTS) - len(proposed)} of {len(FAULTS)} faults caught" in text
    assert "none for Black" in text
    assert "Not every scenario was tried" not in text


def test_a_proposal_copied_into_a_suite_catches_its_fault(tmp_path):
    page = Page(catalog_files(Library())["faults/uncaught.md"])
    proposal, _ = json.JSONDecoder().raw_decode(page.text[page.text.index('{"id"') :])
    files = catalog_files(library_of(tmp_path, proposal))
    assert f"faults/caught-{page.values('id')[0]}.md" in files


def test_a_wrong_scenario_catches_nothing(tmp_path):
    files = catalog_files(library_of(tmp_path, lone_pawn("wrong", expectedMoves=["a2a5"])))
    text = Page(files["faults/index.md"]).text
    assert f"0 of {len(FAULTS)} faults caught" in text
    assert "Not counted: 1 scenario" in text


def test_beyond_the_budget_the_largest_are_left_out_and_the_page_says_so(
    tmp_path, tried, monkeypatch
):
    monkeypatch.setattr(_fault_trials, "_MAX_WORK", 20)
    files = catalog_files(library_of(tmp_path, FREE_A_ROOK, lone_pawn("small")))
    assert tried == ["small"]
    for path in ("faults/index.md", "faults/uncaught.md"):
        assert "left out the 1 largest scenario" in Page(files[path]).text


def test_a_rebuild_tries_only_what_changed(tmp_path, tried):
    builder = SiteBuilder()
    builder.build(library_of(tmp_path, FREE_A_ROOK))
    edited = library_of(tmp_path, FREE_A_ROOK | {"title": "Reworded"}, lone_pawn("new"))
    builder.build(edited)
    assert tried == ["free-a-rook", "new"]


def test_a_second_build_reuses_the_record_unless_it_is_damaged_or_from_other_code(tmp_path, tried):
    library, out = library_of(tmp_path / "in", FREE_A_ROOK), tmp_path / "site"
    site = SiteBuilder(out).build(library)
    write_files(site, out)
    assert SiteBuilder(out).build(library) == site
    assert len(tried) == 1
    record = site[_fault_trials.RECORD]
    for spoilt in (record + b"half a line", record.replace(b": ", b": 0", 1)):
        (out / _fault_trials.RECORD).write_bytes(spoilt)
        assert SiteBuilder(out).build(library) == site
    assert len(tried) == 3


def test_a_fault_that_many_catch_counts_them_all_and_shows_the_plainest(tmp_path):
    others = [FREE_A_ROOK | {"id": f"p{n}", "title": f"Other {n}", "tags": []} for n in range(30)]
    library = library_of(tmp_path, *others, FREE_A_ROOK)
    caught = catches(library.suites[0].scenarios[0]).faults
    name = min(name for name in caught if FAULTS[name].rule == "maximum")
    files = catalog_files(library)
    assert f"{name} 31 scenarios" in Page(files["faults/index.md"]).text
    text = Page(files[f"faults/caught-{name}.md"]).text
    assert "These are the 24 plainest" in text
    assert text.index(FREE_A_ROOK["title"]) < text.index("Other 0")
