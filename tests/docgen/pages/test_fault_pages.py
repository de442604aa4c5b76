"""Which scenarios catch which faults, as the catalog shows it."""

import json

import pytest

from dicechess_docgen import catalog_files
from dicechess_scenarios import Library
from dicechess_scenarios._coverage import catches
from dicechess_scenarios._faults import Predictor, fault
from tests.docgen.suites import FREE_A_ROOK, Page, library_of, lone_pawn

# Those of Chess960 are listed only for suites that play it.
FAULTS = {name: known for name, known in fault.FAULTS.items() if not known.chess960}


def covered(library):
    return catalog_files(library, coverage=True)


def pages_of(files, stem):
    return [Page(files[path]) for path in files if path.startswith(stem)]


def test_each_fault_lists_the_scenarios_that_catch_it_or_has_a_proposal(tmp_path):
    library = library_of(tmp_path, FREE_A_ROOK, lone_pawn("lone"))
    files = covered(library)
    caught = {s.title: catches(s).faults for s in library.suites[0].scenarios}
    proposed = {name for page in pages_of(files, "faults/uncaught") for name in page.values("id")}
    assert proposed == FAULTS.keys() - frozenset().union(*caught.values())
    for name in FAULTS.keys() - proposed:
        text = Page(files[f"faults/caught-{name}.md"]).text
        assert [t for t in caught if t in text] == [t for t in caught if name in caught[t]]
    text = Page(files["faults/index.md"]).text
    assert f"{len(FAULTS) - len(proposed)} of {len(FAULTS)} faults caught" in text
    assert "none for Black" in text


def test_a_proposal_copied_into_a_suite_catches_its_fault(tmp_path):
    page = Page(covered(Library())["faults/uncaught.md"])
    proposal, _ = json.JSONDecoder().raw_decode(page.text[page.text.index('{"id"') :])
    files = covered(library_of(tmp_path, proposal))
    assert f"faults/caught-{page.values('id')[0]}.md" in files


def test_a_wrong_scenario_catches_nothing(tmp_path):
    files = covered(library_of(tmp_path, lone_pawn("wrong", expectedMoves=["a2a5"])))
    text = Page(files["faults/index.md"]).text
    assert f"0 of {len(FAULTS)} faults caught" in text
    assert "Not counted: 1 scenario" in text


def test_a_plain_catalog_tries_no_fault_and_does_not_link_to_the_pages(tmp_path, monkeypatch):
    library = library_of(tmp_path, FREE_A_ROOK)
    monkeypatch.delattr(Predictor, "suspects")
    files = catalog_files(library, studio=True)
    for path, content in files.items():
        assert not path.startswith("faults/")
        assert b"faults/" not in content
        assert b"review/core" not in content
    with pytest.raises(AttributeError, match="suspects"):
        covered(library)


def test_a_fault_that_many_catch_counts_them_all_and_shows_the_simplest(tmp_path):
    others = [FREE_A_ROOK | {"id": f"p{n}", "title": f"Other {n}", "tags": []} for n in range(30)]
    library = library_of(tmp_path, *others, FREE_A_ROOK)
    caught = catches(library.suites[0].scenarios[0]).faults
    name = min(name for name in caught if FAULTS[name].rule == "maximum")
    files = covered(library)
    assert f"{name} 31 scenarios" in Page(files["faults/index.md"]).text
    text = Page(files[f"faults/caught-{name}.md"]).text
    assert "These are the 24 simplest" in text
    assert text.index(FREE_A_ROOK["title"]) < text.index("Other 0")
