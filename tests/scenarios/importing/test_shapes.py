"""The same games give the same import, whichever server or spreadsheet wrote them."""

from pathlib import Path

import pytest

from dicechess import STARTING_DFEN, Position
from tests.scenarios.importing import exports
from tests.studio.command_line import dicechess

RECORDS = Path(__file__).parent / "records"
GAMES = [exports.play(seed) for seed in range(8)]
TURNS = sum(map(len, GAMES))
ROWS = list(exports.rows(GAMES))
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
ONE_TURN = "g1f3 d2d4 d1d3"


def sample(name):
    return (RECORDS / f"{name}.txt").read_text()


@pytest.mark.parametrize(
    ("name", "turns"),
    [
        ("history.json", ["d2d4 b1c3"]),
        ("two-offers.json", ["d2d3 b1c3"]),
        ("winner-to-move.json", ["c1c5"]),
        ("king-capture-suffix.json", ["g7f8"]),
        ("detail-one-turn.json", [ONE_TURN]),
        ("detail-two-turns.json", [ONE_TURN, "b8c6"]),
        ("state-map.json", ["b1c3"]),
        ("training-rows.csv", [ONE_TURN]),
        ("book.json", [ONE_TURN]),
        ("book.tsv", [ONE_TURN]),
    ],
)
def test_a_file_from_the_field(imported, name, turns):
    status, counts, report, drafts = imported(sample(name), "--all", name=name)
    assert status == 0
    assert [draft["legalTurns"][0] for draft in drafts] == turns
    count = len(turns)
    assert counts == {"games": 1, "turns": count, "rejected": 0, "wrongResults": 0, "drafts": count}
    assert ("warning" in report) == ("suffix" in name)


def test_another_tools_expectations_are_not_taken_for_ours(imported):
    status, _, report, (knight, stuck) = imported(sample("other-suite.json"))
    assert status == 0
    assert (len(knight["expectedMoves"]), stuck["expectedMoves"]) == (8, [])
    assert '"expectedTurns" is not taken' in report


@pytest.mark.parametrize("counts", [";D1 3 ;D2 9", 'D1 3; D2 9; id "corner";', ";D1 3;D2 9;D9 7"])
def test_perft_lines_become_classical_scenarios(imported, tmp_path, counts):
    status, _, report, (draft,) = imported(f"7k/8/8/8/8/8/8/K7 w - - {counts}\n")
    assert (status, draft["variant"], draft["expectedPerft"]) == (0, "classic", {"1": 3, "2": 9})
    assert ("depth 9 is left out" in report) == ("D9" in counts)
    assert dicechess("check", tmp_path / "drafts.json").status == 0


def test_a_count_past_the_limit_is_not_lost(imported):
    (draft,) = imported(f"{START} ;D1 20 ;D7 3195901860").drafts
    assert "3,195,901,860 at depth 7" in draft["description"]


def test_a_position_that_classical_chess_lacks_costs_only_its_line(imported):
    status, _, report, drafts = imported(f"7k/8/8/8/8/8/8/K6R w - - ;D1 3\n{START} ;D1 20")
    assert (status, len(drafts)) == (2, 1)
    assert "games.json:1: Black is in check" in report


@pytest.mark.parametrize(
    "content",
    [
        [{"depth": 1, "nodes": 20, "fen": START}, {"depth": 2, "nodes": 400, "fen": START}],
        f"fen,depth,nodes\n{START},2,400\n{START},1,20\n",
        f"{START} ;D1 20\n{START} ;D2 400\n",
        f"{START} ;D1 20\n{START} ;D1 20 ;D2 400\n",
    ],
)
def test_a_record_for_each_depth_makes_one_perft_draft(imported, content):
    status, _, _, (draft,) = imported(content)
    assert (status, draft["expectedPerft"]) == (0, {"1": 20, "2": 400})


@pytest.mark.parametrize(
    "dice", ["{ Dice: P B } *", "{ Dice: pawn, bishop. Why? } *", "{Dice: 1 3}", '[Dice "PB"]']
)
def test_a_chapter_keeps_all_its_dice(imported, dice):
    chapters = (f'[FEN "{rank}/8/8/8/8/8/P7/K7 w - -"]\n{dice}\n\n' for rank in ("k7", "7k"))
    assert [draft["dice"] for draft in imported("".join(chapters)).drafts] == [[1, 3]] * 2


def test_a_perft_line_with_dice_is_dice_chess(imported, tmp_path):
    (draft,) = imported(f"{STARTING_DFEN} PR ;D1 6 ;D2 67456").drafts
    assert "variant" not in draft
    assert dicechess("check", tmp_path / "drafts.json").status == 0


def renamed(names):
    return [{names[key]: value for key, value in row.items() if key in names} for row in ROWS]


SHAPES = [exports.history, exports.detail, exports.pascal]
SHAPES += [exports.state_map, exports.lagging_state_map]
SPREADSHEET = {"game_id": "Game ID", "fen": "FEN", "dice": "Roll", "moves": " Played moves "}
FILES = {
    **{shape.__name__: [shape(game) for game in GAMES] for shape in SHAPES},
    "page": {"page": 1, "data": {"games": list(map(exports.history, GAMES))}},
    "map by id": {f"g-{n}": exports.detail(game) for n, game in enumerate(GAMES)},
    "rows in JSON": exports.lines(ROWS),
    "CSV": exports.table(ROWS),
    "semicolons and a title": "sep=;\nMy games;;\n" + exports.table(ROWS, delimiter=";") + ";;;\n",
    "UTF-16 and tabs": exports.table(renamed(SPREADSHEET), delimiter="\t").encode("utf-16"),
    "a code page": exports.table(row | {"club": "Échecs"} for row in ROWS).encode("cp1252"),
    "no ids": exports.table(renamed({"turn_number": "ply", "dice": "dice", "moves": "uci"})),
    "last turn first": exports.table(sorted(ROWS, key=lambda r: (r["game_id"], -r["turn_number"]))),
    "a column each": exports.table(
        {"game": row["game_id"]}
        | dict(zip(("die1", "die2", "die3"), row["dice"], strict=True))
        | dict(zip(("move1", "move2", "move3"), [*row["moves"].split(), "", "", ""], strict=False))
        for row in ROWS
    ),
    "lists in cells": exports.table(row | {"moves": row["moves"].split()} for row in ROWS),
}


@pytest.mark.parametrize("shape", FILES)
def test_every_shape_gives_the_same_import(imported, shape):
    usual, given = imported(list(map(exports.plain, GAMES))), imported(FILES[shape])
    assert (usual.counts["games"], usual.counts["turns"]) == (len(GAMES), TURNS)
    assert (given.status, given.counts, given.report) == (0, usual.counts, usual.report)
    assert [d["legalTurns"] for d in given.drafts] == [d["legalTurns"] for d in usual.drafts]


def test_a_bare_fen_is_the_start_unless_it_is_mapped(imported):
    record = exports.current_fen(GAMES[0])
    assert imported(record).status == 1
    assert imported(record, "--map", "after=fen").status == 0


def test_sampled_rows_are_each_judged_from_their_own_position(imported):
    status, counts, _, _ = imported(exports.table(ROWS[::3]))
    assert (status, counts["turns"]) == (0, len(ROWS[::3]))


@pytest.mark.parametrize(
    "book",
    [
        {f"{START} NPQ": [ONE_TURN, "g1f3 e2e4 d1e2"]},
        {"book": {f"{START} NPQ": [ONE_TURN.split(), {"moves": "g1f3,e2e4,d1e2", "games": 4}]}},
        f"# mine\n{START}\tNPQ\t{ONE_TURN}\t12\t0.5\n{START} npq; g1f3,e2e4,d1e2\n",
    ],
)
def test_a_book_may_offer_a_choice(imported, book):
    status, counts, _, _ = imported(book)
    assert (status, counts["turns"]) == (0, 2)


def test_a_books_turn_must_be_whole(imported):
    assert imported({f"{START} NPQ": "g1f3,d2d4"}).counts["rejected"] == 1


def test_the_chosen_offer_gives_the_dice(imported):
    turn = {"offers": [[5, 6], [1, 4]], "selectedPairIndex": 1, "moves": ["a2a4", "a1a3"]}
    assert imported({"turns": [turn]}).drafts[0]["dice"] == [1, 4]


@pytest.mark.parametrize(
    ("rights", "fields", "options"),
    [("K", {"variant": "Chess960"}, []), ("K", {}, ["--chess960"]), ("G", {}, [])],
)
def test_chess960_is_said_or_shows_in_the_rights(imported, tmp_path, rights, fields, options):
    start = {"initial_fen": f"4k3/8/8/8/8/8/8/1K4R1 w {rights} - 0 1"}
    record = start | fields | {"turns": [{"dice": "KR", "moves": "b1g1"}]}
    (draft,) = imported(record, *options).drafts
    assert (draft["variant"], draft["title"]) == ("dice960", "White castles short")
    assert dicechess("check", tmp_path / "drafts.json").status == 0


def test_a_chess960_game_that_does_not_say_so_gets_the_hint(imported):
    record = exports.history(exports.play(1, Position.chess960_start(3)))
    assert "give --chess960" in imported(record).report
    assert imported(record, "--chess960").status == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"turns": [{"wurf": [1], "zuege": ["e2e4"]}]}, "--map moves=zuege"),
        ({"turns": [{"wurf": [1], "moves": ["e2e4"]}]}, "--map dice=wurf"),
        ({"turns": [{"dice": [1], "zuege": ["e2e4"]}]}, "--map moves=zuege"),
        ({"turns": [{"dice": "P", "did": [{"from": "e2", "to": "e5"}]}]}, "--map moves=did"),
        ({"turns": [{"dice": "P", "moves": "e2e4", "colour": 0}]}, "--map side=colour"),
        ({"turns": [{"a": 1}]}, 'among the fields "a"'),
        ({"anfang": STARTING_DFEN, "turns": []}, "--map before=anfang"),
        ({"verlauf": [1]}, 'no list of turns among the fields "verlauf"'),
        ({"turns": [{"dice": "P", "moves": "e2e4", "fenAfter": "8/8"}]}, "turn 1, fenAfter: "),
        ({"states": [{"dice": "P"}]}, "state 0: this state has no position"),
        (f"fen,dice,zuege\n{START},NPQ,{ONE_TURN}\n", ':2: not read, and so not checked: "zuege"'),
        (f"fen,dice,moves\n{START},NPQ,g1f3,d2d4,d1d3\n", ":2: the row has 5 cells"),
        ("game,turn,dice,moves\na,7,P,e2e4\n", "the game begins at turn 7"),
        (f"fen,dice,moves\n{START},N,Nf3\n", "'Nf3' is SAN"),
        ("game,dice,moves\nTotal,,\n", ":2: game 1, turn 1: the dice are missing"),
        (f"{START} ;D7 3195901860", "beyond what a scenario may ask"),
        (f"{START} ;D1 20\n{START} ;D1 21", "position 2: counts 21 at depth 1"),
        ([{"fen": START, "nodes": 20}], "--map depth=FIELD"),
        ([{"fen": START, "dice": "P", "expectPass": "yes"}], "is not true or false"),
        ("fen,dice,moves\n", "holds no game and no position"),
        ("7k/8/8/8/8/8/8/K7 w - - ;D1 3 ;D2 1.234", "is not a perft count"),
    ],
)
def test_what_is_not_understood_is_an_error_that_names_it(imported, content, message):
    status, counts, report, _ = imported(content)
    assert (status, counts["turns"]) == (2, 0)
    assert message in report


@pytest.mark.parametrize(
    ("variant", "status"),
    [("Dice Chess", 0), ({"key": "standard"}, 0), ("Crazyhouse", 2), ({"key": "atomic"}, 2)],
)
@pytest.mark.parametrize("rest", [{"dice": "P"}, {"turns": [{"dice": "P", "moves": "e2e4"}]}])
def test_an_unknown_variant_is_refused_unless_ignored(imported, variant, status, rest):
    record = {"variant": variant, "fen": START} | rest
    found = imported(record)
    assert (found.status, "--map ignore=variant" in found.report) == (status, bool(status))
    assert imported(record, "--map", "ignore=variant").status == 0


def test_a_perft_count_may_have_its_dice_in_a_field(imported):
    (draft,) = imported([{"fen": START, "dice": "N", "depth": 1, "nodes": 4}]).drafts
    assert (draft["dice"], draft["expectedPerft"]) == ([2], {"1": 4})
