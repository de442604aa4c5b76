"""Boards that share a file."""

from pathlib import Path
from xml.etree import ElementTree

from dicechess import Position
from dicechess_docgen import SiteBuilder
from dicechess_docgen._drawing import Sheets, draw_board
from tests.docgen.suites import FREE_A_ROOK, board_on, library_of, lone_pawn

DFENS = (Path(__file__).parents[2] / "benchmarks/positions.dfen").read_text().splitlines()


def placed(dfens):
    diagrams = [draw_board(Position.from_dfen(dfen)) for dfen in dfens]
    return diagrams, Sheets().place(diagrams)


def test_each_address_leads_to_its_own_board_and_the_drawings_that_it_needs():
    diagrams, files = placed(DFENS)
    for diagram in diagrams:
        sheet = files[diagram.address.partition("#")[0]]
        assert diagram.elements in board_on(sheet, diagram.address)
        assert all(drawing.encode() in sheet for drawing in diagram.markers.values())
    for sheet in files.values():
        ids = [part.get("id") for part in ElementTree.fromstring(sheet).iterfind(".//*[@id]")]
        assert len(ids) == len(set(ids))


def test_a_full_board_takes_under_two_kilobytes():
    _, files = placed(DFENS)
    assert sum(map(len, files.values())) < 2000 * len(DFENS)


def test_a_board_is_stored_once():
    sheets, position = Sheets(), Position.from_dfen(DFENS[0])
    first, twin, later = (draw_board(position) for _ in range(3))
    assert len(sheets.place([first, twin])) == 1
    assert sheets.place([later]) == {}
    assert first.address == twin.address == later.address


def test_a_new_board_leaves_most_sheets_as_they_were():
    (_, before), (_, after) = placed(DFENS[1:]), placed(DFENS)
    assert len(before.keys() & after.keys()) > len(before) / 2


def test_a_rebuild_follows_an_unchanged_card_to_its_new_sheet(tmp_path):
    builder = SiteBuilder()
    builder.build(library_of(tmp_path, FREE_A_ROOK))
    library = library_of(tmp_path, FREE_A_ROOK, lone_pawn("new"))
    again, fresh = builder.build(library), SiteBuilder().build(library)
    for page in ("suites/suite.html", "browse/all.html", "rules.html"):
        assert again[page] == fresh[page]
