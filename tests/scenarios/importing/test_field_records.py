"""Small files in the shapes that other programs write, each with its right result."""

import re
from pathlib import Path

import pytest

from tests.scenarios.importing import exports
from tests.studio.command_line import dicechess

FIELD = Path(__file__).parent / "field"


def record(name):
    return (FIELD / f"{name.removesuffix('.txt')}.txt").read_bytes()


def suggested(report):
    return [word for pair in re.findall(r"(--map) (\w+=[\w.]+)", report) for word in pair]


@pytest.fixture
def drafts(imported, tmp_path):
    def drafts(content):
        result = imported(content)
        assert result.status == 0, result.report
        assert dicechess("check", tmp_path / "drafts.json").status == 0
        return result.drafts

    return drafts


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("epd-target-on-d-file.epd", [7, 40, 262]),
        ("epd-nul-at-line-end.epd", [16, 75, 1280]),
        ("perft-commas.txt", [16, 75, 1280]),
        ("perft-blocks.perft", [16, 75, 1280]),
    ],
)
def test_perft_counts(drafts, name, counts):
    (draft,) = drafts(record(name))
    assert draft["expectedPerft"] == dict(zip("123", counts, strict=True))


@pytest.mark.parametrize(
    "content",
    [
        record("epd-chess960-corner-rooks.epd"),
        record("epd-chess960-inner-rooks.epd"),
        record("epd-chess960-corner-rooks.epd").replace(b"HAha", b"KQkq"),
    ],
)
def test_classical_chess960_is_refused(imported, content):
    status, _, report, drafts = imported(content)
    assert (status, drafts, "Chess960" in report) == (2, [], True)


def test_successors(drafts):
    (draft,) = drafts(record("start-and-successors.json"))
    assert (draft["variant"], draft["expectedMoves"]) == ("classic", ["a1a2", "a1b1"])
    assert draft["expectedResults"]["a1a2"] == "7k/8/8/8/8/8/K7/8 b - - 0 9"
    assert draft["expectedResults"]["a1b1"] == "7k/8/8/8/8/8/r7/1K6 b - - 4 9"


def test_a_study(drafts):
    assert [(d["title"], d["dice"]) for d in drafts(record("study.pgn"))] == [
        ("The die picks the new piece", [1, 3]),
        ("Castling takes two dice", [6, 6]),
    ]


def test_positions_without_dice(drafts):
    odds = [
        draft["expectedCaptureRolls"] for draft in drafts(record("positions-without-dice.json"))
    ]
    assert odds == [16, 0]


def test_links(drafts):
    links = record("board-links.txt").decode().split()
    for link in links[:2]:
        assert drafts(f"{link} PB")[0]["expectedMoves"] == ["f7f8b"]
    (draft,) = drafts(f"{links[2]} RK")
    assert (draft["variant"], "f1b1" in draft["expectedMoves"]) == ("dice960", True)


@pytest.mark.parametrize(
    ("name", "turns"),
    [
        ("bot-stream.ndjson", 5),
        ("snapshot-with-roll-pending.json", 4),
        ("history-dice-in-position.json", 1),
        ("state-map-double-declined.json", 3),
    ],
)
def test_a_legal_game(imported, name, turns):
    status, counts, report, _ = imported(record(name))
    assert (status, counts["games"], counts["turns"], "warning" in report) == (0, 1, turns, False)


@pytest.mark.parametrize(
    ("name", "status", "turns", "rejected"),
    [("saved-game.json", 0, 5, 0), ("puzzles.json", 1, 2, 1)],
)
def test_the_suggested_map_reads_other_names(imported, name, status, turns, rejected):
    refused = imported(record(name))
    assert (refused.status, refused.drafts) == (2, [])
    result = imported(record(name), *suggested(refused.report))
    assert (result.status, result.counts["wrongResults"]) == (status, 0)
    assert (result.counts["turns"], result.counts["rejected"]) == (turns, rejected)


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [
        ("webhook-turn-with-wrong-tree.json", 1, "offers f7f8q"),
        ("claims-king-capture.json", 1, "no king capture"),
        ("result-contradicted.json", 1, "the winner"),
        ("wrong-clocks.json", 1, "half-move clock, move number"),
        ("numeric-side.json", 2, "0 is not white or black"),
        ("unread-position.json", 2, "--map after=fen_afer"),
    ],
)
def test_a_false_claim(imported, name, status, message):
    result = imported(record(name))
    assert (result.status, message in result.report) == (status, True)


@pytest.mark.parametrize(
    ("name", "old", "new", "status"),
    [
        ("webhook-turn-with-wrong-tree.json", ', "f7f8q": {}', "", 0),
        ("webhook-turn-with-wrong-tree.json", ', "f8h6": {}}, "f7f8q": {}', "}", 1),
        ("bot-stream.ndjson", '"side": "White"', '"side": "Black"', 1),
        ("bot-stream.ndjson", '"v": 3, "seat": "Black"', '"v": 3, "seat": "White"', 1),
        ("bot-stream.ndjson", "2 1 brk", "3 1 brk", 1),
        ("bot-stream.ndjson", '"legalMoves": null}}', '"legalMoves": {}}}', 1),
        ("snapshot-with-roll-pending.json", "a6 1 3 NQQ", "a6 1 4 NQQ", 1),
        ("snapshot-with-roll-pending.json", '"activeSeat": "White"', '"activeSeat": "Black"', 1),
        ("state-map-double-declined.json", "4P2N", "4P3", 1),
        ("start-and-successors.json", "4 9", "4 10", 1),
        ("study.pgn", " *", " 1. f8=B *", 2),
    ],
)
def test_one_changed_claim_changes_the_verdict(imported, name, old, new, status):
    text = record(name).decode()
    assert old in text
    assert imported(text.replace(old, new)).status == status


def test_a_table_whose_names_are_all_unknown_gets_its_map(imported):
    rows = exports.rows([exports.play(1)])
    table = exports.table(
        {"Brett": r["fen"], "Der Wurf": r["dice"], "Zug": r["moves"]} for r in rows
    )
    options = ["--map", "before=Brett", "--map", "dice=Der_Wurf", "--map", "moves=Zug"]
    assert suggested(imported(table).report)[:6] == options
    assert imported(table, *options).status == 0


def test_a_path_names_a_field_within_another(imported):
    game = {
        "setup": {"board": "7k/8/8/8/8/8/8/K7 w - -"},
        "turns": [{"dice": "K", "moves": "a1a2"}],
    }
    assert suggested(imported(game).report) == ["--map", "before=setup.board"]
    assert imported(game, "--map", "start=setup.board").status == 0


def test_ignore_opts_out_and_a_map_that_names_nothing_is_an_error(imported):
    content = record("unread-position.json")
    assert imported(content, "--map", "ignore=fen_afer").status == 0
    assert imported(content, "--map", "after=fen_afer").status == 1
    result = imported(content, "--map", "ignore=fen_afer", "--map", "side=whose")
    assert (result.status, "side=whose names no field" in result.report) == (2, True)


@pytest.mark.parametrize("mapping", ["dice", "dice=", "dyce=x"])
def test_a_malformed_map_lists_the_roles(mapping):
    status, _, err = dicechess("import", FIELD / "perft-commas.txt", "--map", mapping)
    assert (status, "the roles are" in err) == (2, True)
