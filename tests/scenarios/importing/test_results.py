"""A recorded position, side or winner that the rules do not bear out is reported, and only once."""

import json

import pytest

from dicechess import dfen_fields
from tests.scenarios.importing import exports
from tests.scenarios.importing.test_shapes import sample

GAME = exports.play(3)
BESIDE = "4k3/8/8/8/2p5/8/1P5P/4K2R w K - 0 1"


def without_a_pawn(fen):
    """Black's first pawn is gone, which White's next turns do not feel."""
    ranks = [
        "".join("1" * int(c) if c.isdigit() else c for c in r) for r in fen.split()[0].split("/")
    ]
    return " ".join(["/".join(ranks).replace("p", "1", 1), *fen.split()[1:]])


def test_a_false_side_and_a_false_result_are_both_reported(imported):
    status, counts, report, _ = imported(sample("wrong-result.json"))
    assert (status, counts["wrongResults"], counts["rejected"]) == (1, 1, 0)
    assert "WRONG RESULT" in report
    assert "games.json:2: game 1, turn 1" in report
    assert "the side that plays\n    recorded:     Black\n    by the rules: White" in report
    assert "by the rules: 6k1/8/8/8/3P4/2N5/8/4K3 b - d3 1 1" in report


@pytest.mark.parametrize(
    ("shape", "field"),
    [
        (exports.history, "fenAfter"),
        (exports.detail, "position_fen"),
        (exports.detail, "position_after_fen"),
    ],
)
@pytest.mark.parametrize("turn", [1, 2, 5])
def test_one_slip_in_a_game_makes_one_report(imported, shape, field, turn):
    record = shape(GAME)
    record["turns"][turn][field] = without_a_pawn(record["turns"][turn][field])
    status, counts, report, _ = imported(record)
    assert (status, counts["wrongResults"], counts["rejected"]) == (1, 1, 0)
    assert counts["turns"] == len(GAME)
    assert f"game 1, turn {turn + 1}\n" in report


def test_a_server_that_plays_on_from_its_mistake_is_told_once(imported):
    turns = [
        {"dice": "KR", "moves": "e1g1", "fenAfter": "4k3/8/8/8/8/8/8/6KR b - - 1 1"},
        {"dice": "K", "moves": "e8d8", "fenAfter": "3k4/8/8/8/8/8/8/6KR w - - 2 2"},
        {"dice": "R", "moves": "h1h5", "fenAfter": "3k4/8/8/7R/8/8/8/6K1 b - - 3 2"},
    ]
    counts = imported({"initial_fen": "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "turns": turns}).counts
    assert (counts["turns"], counts["wrongResults"], counts["rejected"]) == (3, 1, 0)


@pytest.mark.parametrize(
    ("change", "wrong"),
    [
        ({"en_passant": "b3"}, None),
        ({"clock": "", "number": ""}, None),
        ({"en_passant": "h3"}, "en passant targets"),
        ({"castling": "-"}, "castling rights"),
        ({"side": "w"}, "side to move"),
    ],
)
def test_only_bookkeeping_may_differ(imported, change, wrong):
    after = dfen_fields("4k3/8/8/8/1Pp4P/8/8/4K2R b K b3h3 0 1")._replace(**change).dfen()
    turns = [{"dice": "PP", "moves": "b2b4 h2h4", "fenAfter": after}]
    status, _, report, _ = imported({"initial_fen": BESIDE, "turns": turns})
    assert (status, "warning" in report) == (1 if wrong else 0, False)
    assert not wrong or f"the position after the turn ({wrong}" in report


@pytest.mark.parametrize(
    ("clocks", "ignore", "status"),
    [
        ("8 1", [], 0),
        ("0 1", [], 1),
        ("8 2", [], 1),
        ("0 1", ["clock"], 0),
        ("0 2", ["clock"], 1),
        ("0 2", ["clock", "move-number"], 0),
    ],
)
def test_other_clocks_fail_unless_house_rules_ignore_them(
    imported, tmp_path, clocks, ignore, status
):
    rules = tmp_path / "house.json"
    rules.write_text(json.dumps({"ignore": ignore}))
    turns = [{"dice": "K", "moves": "e1e2", "fenAfter": f"4k3/8/8/8/8/8/4K3/8 b - - {clocks}"}]
    record = {"fen": "4k3/8/8/8/8/8/8/4K3 w - - 7 1", "turns": turns}
    assert imported(record, "--house-rules", rules).status == status


@pytest.mark.parametrize(("clocks", "status"), [("9 31", 0), ("9 30", 1)])
def test_a_start_without_clocks_takes_the_first_that_are_recorded(imported, clocks, status):
    turns = [
        {"dice": "K", "moves": "e1e2", "fenAfter": "4k3/8/8/8/8/8/4K3/8 b - - 8 30"},
        {"dice": "K", "moves": "e8e7", "fenAfter": f"8/4k3/8/8/8/8/4K3/8 w - - {clocks}"},
    ]
    assert imported({"fen": "4k3/8/8/8/8/8/8/4K3 w - -", "turns": turns}).status == status


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ({"result": 1, "termination": "king_captured"}, 0),
        ({"result": -1}, 1),
        ({"result": "1/2-1/2"}, 1),
        ({"termination": "resign"}, 1),
        ({"termination": "draw_agreement"}, 1),
        ({"whiteToMove": True}, 2),
        ({"half_move_clock": 7}, 2),
        ({"final_fen": "8/8/8/8/8/8/8/K1R5 b - - 0 9"}, 1),
        ({"metadata": {"winner": "black"}}, 1),
        ({"result": "lost"}, 2),
        ({"winner": "white", "result": "0-1"}, 2),
        ({"victor": "black"}, 2),
        ({"ended_by": "KingCaptured"}, 2),
        ({"game": {"result": "0-1"}}, 2),
        ({"info": {"outcome": 7}}, 2),
    ],
)
def test_no_claim_about_the_ending_goes_unchecked(imported, claim, status):
    assert imported(json.loads(sample("winner-to-move.json")) | claim).status == status


def test_a_short_turn_that_was_handed_over_is_not_a_game_breaking_off(imported):
    turns = [{"dice": "PP", "moves": "h2h3", "fenAfter": "4k3/8/8/8/2p5/7P/1P6/4K2R b K - 0 1"}]
    assert imported({"initial_fen": BESIDE, "turns": turns}).counts["rejected"] == 1


def test_a_false_state_is_reported(imported):
    text = sample("state-map.json").replace("2N5", "N7")
    assert imported(text).counts["wrongResults"] == 1


@pytest.mark.parametrize("truthful", [True, False])
def test_the_winner_is_the_side_that_took_the_king(imported, truthful):
    result = "1-0" if GAME[-1].after.winner == truthful else "0-1"
    assert imported(exports.plain(GAME) | {"result": result}).counts["wrongResults"] == 1 - truthful


def test_positions_let_a_game_go_on_after_an_impossible_move(imported):
    record = exports.detail(GAME)
    record["turns"][0]["played_moves"] = ["e4e5"]
    counts = imported(record).counts
    assert (counts["turns"], counts["rejected"], counts["wrongResults"]) == (len(GAME), 1, 0)


def test_a_side_that_is_a_number_fails_unless_it_is_ignored(imported):
    text = sample("training-rows.csv").replace(",w,", ",0,")
    status, _, report, _ = imported(text)
    assert (status, "--map ignore=side" in report) == (2, True)
    assert imported(text, "--map", "ignore=side").status == 0


def test_the_last_row_may_name_the_winner(imported):
    rows = [row | {"result": ""} for row in exports.rows([GAME])]
    rows[-1]["result"] = "0-1" if GAME[-1].after.winner else "1-0"
    assert imported(exports.table(rows)).counts["wrongResults"] == 1


@pytest.mark.parametrize(
    ("results", "status"),
    [("-1 -1", 0), ("0 0", 0), ("-1 1", 0), ("0 1", 0), ("1 1", 1), ("1 -1", 1), ("0.5 1", 1)],
)
def test_every_row_has_the_result_from_one_view(imported, results, status):
    first, second = results.split()
    table = (
        "turn,fen,dice,moves,result\n"
        f"1,1r5k/8/8/8/8/8/8/K7 w - -,K,a1b1,{first}\n"
        f"2,,R,b8b1,{second}\n"
    )
    assert imported(table).status == status


@pytest.mark.parametrize(
    ("ending", "status"), [("b - - 0 1", 0), ("w - - 0 1", 0), ("w - - 0 9", 1)]
)
def test_a_last_position_may_lack_the_hand_over_and_nothing_else(imported, ending, status):
    record = {"fen": "7k/8/8/8/8/8/P7/K7 w - - 0 1", "turns": [{"dice": "P", "moves": "a2a3"}]}
    assert imported(record | {"final_fen": f"7k/8/8/8/8/P7/8/K7 {ending}"}).status == status
