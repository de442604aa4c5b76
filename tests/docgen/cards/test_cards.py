"""What a card says and draws."""

import re
from dataclasses import replace

import pytest

from dicechess import Position
from dicechess_docgen import catalog_files
from dicechess_docgen._cards import Card
from dicechess_docgen._drawing.board import draw_board
from dicechess_docgen._text.words import describe
from dicechess_scenarios._model import EXPECTATIONS
from tests.docgen.suites import (
    FREE_A_ROOK,
    INNER_ROOK,
    ODDS,
    PERFT,
    START,
    Page,
    library_of,
    lone_pawn,
)


@pytest.fixture
def card(tmp_path):
    return lambda scenario: Page(catalog_files(library_of(tmp_path, scenario))["suites/suite.md"])


def stamped(diagram, name):
    """The corners of the squares that have this piece or mark."""
    (points,) = re.findall(rf'url\(#{name}[^)]*\)" d="M0-1 ([\d ]+)V', diagram.elements)
    return re.findall(r"\d+ \d+", points)


def test_a_card_gives_the_position_the_answer_and_its_standing(card):
    page = card(FREE_A_ROOK)
    for words in (
        "To moveWhite",
        "CastlingWhite both wingsBlack both wings",
        "En passantnone",
        "Both dice can be spent, so both must be.",
        "4 legal moves a2 a3 a4 h2 h3 h4",
        f"{START} PR",
        "Engine agrees Answer by a model Unreviewed",
    ):
        assert words in page.text
    assert {"Die 1: pawn", "Die 4: rook"} <= set(page.values("alt"))


def test_moves_that_waste_a_die_are_struck_out_with_the_reason(card):
    page = card(FREE_A_ROOK)
    assert "12 forbidden by the maximum rule" in page.text
    assert page.values("tag").count("s") == 12
    assert "e3 can spend only 1 of 2 dice" in page.text


def test_a_wrong_answer_is_shown_as_written_beside_the_engines_objection(card):
    page = card(lone_pawn("wrong", expectedMoves=["a2a3", "a2a5", "c3c4"]))
    assert "Engine disagrees" in page.text
    assert "3 expected moves a2 a3 a2a5 c3 c3c4" in page.text
    assert "Left out: a4 is legal" in page.text
    assert page.values("tag").count("mark") == 2


def test_a_pass_is_announced_only_when_the_engine_finds_no_move(card):
    assert "White must pass" in card({"fen": f"{START} BQK", "expectedMoves": []}).text
    assert "must pass" not in card(lone_pawn("wrong", expectedMoves=[])).text


def test_moves_that_the_scenario_does_not_list_are_credited_to_the_engine(card):
    page = card({"fen": f"{START} PR", "expectedTurnCount": 6})
    assert "4 legal moves according to the engine" in page.text
    assert "6 legal turns in all" in page.text


def test_a_long_list_of_turns_is_cut_short_and_says_so(card):
    turns = [turn.uci() for turn in Position.from_dfen(f"{START} PPP").legal_turns()]
    assert "and 3,352 more" in card({"fen": f"{START} PPP", "expectedTurns": turns}).text


def test_a_review_shows_until_the_answer_changes(card, tmp_path):
    digest = library_of(tmp_path, FREE_A_ROOK).suites[0].scenarios[0].digest
    review = {"by": "Test reviewer", "on": "2026-01-02", "verdict": "approved", "digest": digest}
    reviewed = FREE_A_ROOK | {"reviews": [review]}
    assert "Approved by Test reviewer on 2026-01-02" in card(reviewed).text
    assert "Vetted" in card(reviewed).text
    changed = card(reviewed | {"expectedTurnCount": 6}).text
    assert "Stale" in changed
    assert "before the scenario changed" in changed


def test_alt_text_places_every_piece():
    assert describe(Position.from_dfen("4k3/8/8/8/8/8/P6P/8 b - - 0 1 rk")) == (
        "Black to move with rook and king. White: pawns on a2, h2. Black: king on e8."
    )


@pytest.mark.parametrize(("side", "corner"), [("w", "0 315"), ("b", "315 0")])
def test_the_board_is_seen_from_the_movers_side(side, corner):
    king_on_a1 = Position.from_dfen(f"8/8/8/8/8/8/8/K7 {side} - -")
    assert stamped(draw_board(king_on_a1), "K") == [corner]


def test_up_to_eight_moves_are_arrows_and_more_are_dots():
    position = Position.from_dfen(f"{START} P")
    moves = [move.uci() for move in position.legal_moves()]
    few, many = draw_board(position, legal=moves[:8]), draw_board(position, legal=moves[:9])
    assert (few.elements.count("rotate("), many.elements.count("rotate(")) == (8, 0)
    assert len(stamped(many, "dot")) == 9
    assert "dot" not in few.elements


def test_a_forbidden_move_differs_by_more_than_colour():
    position = Position.from_dfen(f"{START} P")
    assert "dasharray" in draw_board(position, forbidden=["e2e4"]).elements
    assert "dasharray" not in draw_board(position, legal=["e2e4"]).elements


def test_castling_stands_out_from_the_moves_along_the_rank():
    position = Position.from_dfen("4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK")
    moves = [move.uci() for move in position.legal_moves()]
    without = [move for move in moves if move != "e1g1"]
    assert "h1g1" in without
    assert draw_board(position, legal=moves) != draw_board(position, legal=without)


def test_the_reason_beside_an_illegal_turn_does_not_repeat_it(card):
    text = card(FREE_A_ROOK | {"illegalTurns": ["e2e4 a1a3"]}).text
    assert text.partition("Illegal turns")[2].count("Ra3") == 1


@pytest.mark.parametrize(
    ("last", "state"), [("approved", "Vetted"), ("withdrawn", "Unreviewed")], ids=str
)
def test_a_verdict_that_its_reviewer_replaced_is_not_shown(card, tmp_path, last, state):
    digest = library_of(tmp_path, FREE_A_ROOK).suites[0].scenarios[0].digest
    review = {"by": "Test reviewer", "digest": digest}
    reviews = [
        review | {"on": "2026-01-02T10:00:00Z", "verdict": "disputed", "note": "Too few."},
        review | {"on": "2026-01-02", "verdict": last},
    ]
    text = card(FREE_A_ROOK | {"reviews": reviews}).text
    assert state in text
    assert "since replaced or withdrawn" in text
    assert not re.search("Disputed|Withdrawn|Too few", text)


def test_a_scenario_without_dice_is_neither_classical_nor_a_pass(card):
    page = card(PERFT)
    assert "Dicenot rolled yet" in page.text
    assert "Turn sequences by depth (perft) depth 1 11,245" in page.text
    assert "../rules.html#perft" in page.values("href")
    assert not re.search("(?i)classical|pass\\b|legal moves", page.text.partition("Dicenot")[2])


def test_capture_odds_give_every_roll_that_takes_the_king_and_a_turn_for_it(card):
    page = card(ODDS)
    assert "White can take the king with 91 of 216 throws: 42.1%" in page.text
    assert "21 rolls of 56 can take it Nxc6 91 throws" in page.text
    assert page.values("class").count("dc-roll") == 21


def test_wrong_capture_odds_stand_beside_the_engines(card):
    text = card(ODDS | {"expectedCaptureRolls": 16}).text
    assert "with 16 of 216 throws: 7.4%" in text
    assert "according to the engine, which makes 91 throws" in text


def test_a_chess960_card_names_its_rook_and_castles_with_it(tmp_path):
    usual = {"fen": "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK", "legalTurns": ["e1g1"]}
    files = catalog_files(library_of(tmp_path, usual, INNER_ROOK))
    page = Page(files["suites/suite.md"])
    assert "CastlingWhite with g1" in page.text
    assert "../rules.html#chess960" in page.values("href")
    first, second = (files[path].decode() for path in page.values("data-turns"))
    assert '"e1g1",{"e1":"","h1":"","g1":"K","f1":"R"}' in first
    assert '"e1g1",{"e1":"","g1":"K","f1":"R"}' in second


def test_chess960_castling_arches_to_its_rook():
    position = Position.from_dfen("4k3/8/8/8/8/8/8/1K5R w K - 0 1 RK", chess960=True)
    assert "270-84 270-20" in draw_board(position, legal=["b1h1"]).elements  # six squares along
    assert "-84" not in draw_board(position, legal=["b1c1"]).elements


def test_an_expectation_with_no_block_of_its_own_is_still_shown(card, monkeypatch):
    row = replace(EXPECTATIONS["expectedTurnCount"], label="its name", attribute="id")
    monkeypatch.setattr(Card, "expectations", [row])
    assert "Its name free-a-rook" in card(FREE_A_ROOK).text
