"""The turns that the build writes for a card, replayed as a page replays them."""

import json

from dicechess import Position
from dicechess.algebraic import pieces_of
from dicechess_docgen import catalog_files
from tests.docgen.suites import FREE_A_ROOK, START, Page, library_of, lone_pawn


def replayed(script):
    """For each turn: its name, the pieces at its end, and the end written for it."""
    data = json.loads(script.decode().removeprefix("dicechessTurns(").removesuffix(");\n"))
    turns = {}
    for end, *indexes in data["turns"]:
        steps, board = [data["steps"][index] for index in indexes], dict(data["pieces"])
        for _, _, changes, _ in steps:
            board |= changes
        pieces = {square: letter for square, letter in board.items() if letter}
        names, moves, *_ = zip(*steps, strict=True)
        turns[" ".join(moves)] = (" ".join(names), pieces, data["ends"][end])
    return turns


def test_a_capped_card_says_so_and_its_turns_end_where_the_engines_do(tmp_path):
    dfen = "r3k2r/1P6/8/2pP4/8/8/8/R3K2R w KQkq c6 0 1 PRK"
    files = catalog_files(library_of(tmp_path, {"fen": dfen, "legalTurns": ["e1g1 d5c6"]}))
    page, position = Page(files["suites/suite.md"]), Position.from_dfen(dfen)
    (script,) = page.values("data-turns")
    turns = replayed(files[script])
    assert f"Capped: {len(turns)} of {position.count_turns():,} turns" in page.text
    assert {turn.split()[0] for turn in turns} == {move.uci() for move in position.legal_moves()}
    assert "e1g1 d5c6" in turns
    for turn, written in turns.items():
        after = position.play(turn)
        end = ["", after.dfen().partition(" ")[2], ""]
        assert written == (position.san(turn), pieces_of(after), end)


def test_a_house_game_writes_the_placement_because_its_rules_may_leave_another(tmp_path):
    rules = {"version": 1, "title": "Club", "differences": ["king-capture-promotes"]}
    (tmp_path / "house-rules.json").write_text(json.dumps(rules))
    scenario = {"fen": "k7/1P6/8/8/8/8/8/K7 w - - 0 1 P", "legalTurns": ["b7a8q"]}
    files = catalog_files(library_of(tmp_path, scenario))
    (script,) = Page(files["suites/suite.md"]).values("data-turns")
    won = "White has captured the king and wins."
    assert replayed(files[script])["b7a8q"][2] == ["Q7/8/8/8/8/8/8/K7", "b - - 0 1", won]


def test_a_short_list_is_not_called_capped_and_a_pass_has_nothing_to_play(tmp_path):
    passing = lone_pawn("pass", fen=f"{START} BQK", expectedMoves=[])
    page = Page(catalog_files(library_of(tmp_path, FREE_A_ROOK, passing))["suites/suite.md"])
    assert len(page.values("data-turns")) == 1
    assert "6 legal turns" in page.text
    assert "Capped" not in page.text
