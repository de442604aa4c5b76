"""``dicechess import``: games and lists of positions in, draft scenarios out."""

import json
import subprocess

import pytest

from dicechess import STARTING_DFEN
from dicechess.search import Game, create_algorithm
from tests.studio.command_line import PROCESS, dicechess

CASTLING = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
KNIGHT_ONLY = "7k/1P6/8/8/8/8/8/K7 w - - 0 1"
KING_HUNT = "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1"
OPENING = ("PPN", "d2d4 c2c4 g1f3"), ("BQK", ""), ("NNN", "b1c3 c3b5 b5a3")


def game(*turns, fen=STARTING_DFEN):
    return {"initial_fen": fen, "turns": [{"dice": d, "moves": m.split()} for d, m in turns]}


def bot_game(seed):
    played = Game(seed)
    played.play_out(create_algorithm("random", seed), create_algorithm("random", seed + 1))
    return played.record()


@pytest.fixture
def run(tmp_path):
    def run(content, *options):
        path = tmp_path / "games.json"
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return dicechess("import", path, *options)

    return run


@pytest.fixture
def drafts(run):
    def drafts(content, *options):
        outcome = run(content, *options)
        assert outcome.status == 0, outcome.err
        return json.loads(outcome.out)

    return drafts


# What is kept


@pytest.mark.parametrize(
    ("fen", "dice", "moves", "title", "tags"),
    [
        (CASTLING, "RK", "e1g1", "White castles short", "castling"),
        ("r3k3/8/8/8/8/8/8/4K3 b q - 3 9", "rk", "e8c8", "Black castles long", "castling"),
        (KNIGHT_ONLY, "P", "b7b8r", "White promotes to a rook", "promotion"),
        (
            KNIGHT_ONLY,
            "PN",
            "b7b8n b8d7",
            "White may promote only to a knight",
            "promotion maximum",
        ),
        (
            KING_HUNT,
            "PPN",
            "g3f5",
            "White takes the king with dice to spare",
            "king-capture maximum",
        ),
        (
            KING_HUNT,
            "PPN",
            "f2f3 f3f4 g3e2",
            "White may play f2f4 only to take the king",
            "king-capture maximum",
        ),
        (
            "2k5/1P6/8/8/8/8/8/K7 w - - 0 1",
            "P",
            "b7c8",
            "White takes the king without promoting",
            "promotion king-capture",
        ),
        (
            "4k3/8/8/1pP5/8/8/8/4K1N1 w - b6 0 5",
            "PN",
            "g1f3 c5b6",
            "White captures en passant on b6",
            "en-passant",
        ),
        (
            STARTING_DFEN,
            "PR",
            "a2a4 a1a3",
            "White loses 12 of 16 first moves to the maximum rule",
            "maximum",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w - - 99 80",
            "K",
            "e1e2",
            "White runs the clock into a draw",
            "clocks",
        ),
    ],
)
def test_a_turn_is_kept_for_the_rule_that_mattered(drafts, fen, dice, moves, title, tags):
    (draft,) = drafts(game((dice, moves), fen=fen))
    assert draft["title"] == title
    assert draft["tags"] == [*tags.split(), "draft"]
    assert draft["legalTurns"][0] == moves
    assert draft["answerSource"] == "engine"


def test_a_forced_promotion_shows_the_choice_that_fails(drafts):
    (draft,) = drafts(game(("PN", "b7b8n b8d7"), fen=KNIGHT_ONLY))
    assert draft["expectedMoves"] == ["b7b8n"]
    assert draft["illegalTurns"] == ["b7b8b"]
    assert draft["expectedResults"]["b7b8n b8d7"] == "7k/3N4/8/8/8/8/8/K7 b - - 1 1"
    assert "forces the choice on b8" in draft["description"]


def test_ordinary_turns_are_kept_only_on_request(drafts):
    assert drafts(game(*OPENING)) == []
    titles = [draft["title"] for draft in drafts(game(*OPENING), "--all")]
    assert titles[:2] == ["White rolls pawn, pawn, knight", "Black must pass"]
    assert len(titles) == 3


def test_the_bots_games_give_a_handful_of_drafts_that_pass_the_check(run, tmp_path):
    out = tmp_path / "drafts.json"
    assert run([bot_game(seed) for seed in range(10)], "--out", out).status == 0
    assert 10 <= len(json.loads(out.read_text())) <= 60
    assert dicechess("check", out).status == 0


def test_nothing_but_the_play_is_carried_over(run):
    record = game(("RK", "e1g1"), fen=CASTLING) | {"white": "Secret", "title": "Secret"}
    record["turns"][0]["player"] = "Secret"
    outcome = run(record)
    assert "castles" in outcome.out
    assert "Secret" not in outcome.out + outcome.err
    assert "games.json" not in outcome.out


# What is read


@pytest.mark.parametrize(
    "content",
    [
        f"# mine\n\n{CASTLING} RK  # castles\n{STARTING_DFEN} BQK\n",
        f'dfen\r\n"{CASTLING} kr",\r\n{STARTING_DFEN} BQK'.encode("utf-16"),
        f'```json\n["{CASTLING} RK", "{STARTING_DFEN} BQK"]\n```\n',
        [f"{CASTLING} RK", f"{STARTING_DFEN} BQK", f"{CASTLING} RK"],
    ],
)
def test_every_listed_position_becomes_one_draft(drafts, content):
    assert [draft["title"] for draft in drafts(content)] == [
        "White castles short",
        "White must pass",
    ]


def test_records_may_stand_in_an_array_or_one_to_a_line(drafts):
    games = [game(("RK", "e1g1"), fen=CASTLING), game(("PR", "a2a4 a1a3"))]
    assert len(drafts(games)) == 2
    assert drafts("\n".join(map(json.dumps, games))) == drafts({"games": games}) == drafts(games)


@pytest.mark.parametrize("start", [{}, {"initial_fen": None}, {"initialFen": STARTING_DFEN}])
@pytest.mark.parametrize("no_moves", [{}, {"moves": None}, {"moves": ""}])
def test_a_record_may_be_spelt_freely(drafts, start, no_moves):
    turns = [
        {"dice": ["knight", "1", "p"], "moves": "D2-D4, c2c4 g1f3"},
        {"dice": [6, 3.0, 5], **no_moves},
        {"dice": "2 2 2", "moves": ["b1c3 c3b5", " b5a3"]},
    ]
    assert drafts({**start, "turns": turns}, "--all") == drafts(game(*OPENING), "--all")


def test_the_first_roll_may_stand_in_the_initial_position(run, drafts):
    assert len(drafts(game((None, "e1g1"), fen=f"{CASTLING} RK"))) == 1
    assert "not those recorded earlier" in run(game(("KK", "e1e2"), fen=f"{CASTLING} RK")).err


def test_standard_input_is_read():
    done = subprocess.run(
        [*PROCESS, "import", "-"], input=f"{CASTLING} RK", capture_output=True, text=True
    )
    assert json.loads(done.stdout)[0]["title"] == "White castles short"
    assert done.stderr == "1 position: 1 draft written to standard output\n"


# What is rejected


@pytest.mark.parametrize("last", [("PR", "a2a4"), ("PR", ""), (None, "")])
def test_a_game_may_break_off_in_its_last_turn(run, last):
    assert run(game(last)).status == 0


def test_an_unfinished_turn_is_not_written_down_as_legal(drafts):
    (draft,) = drafts(game(("PR", "h2h3")))
    assert "h2h3" not in draft["legalTurns"]
    assert "broke off after h2h3" in draft["description"]


def test_a_last_turn_that_no_legal_turn_begins_with_is_rejected(run):
    outcome = run([game(*OPENING), game(("PR", "e2e3"))])
    assert outcome.status == 1
    assert "games.json:1: game 2, turn 1" in outcome.err
    assert f"{STARTING_DFEN} PR" in outcome.err
    assert "e2e3 can spend only 1 of 2 dice" in outcome.err


@pytest.mark.parametrize(
    ("dice", "moves", "reason"),
    [("PN", "b2b4", "is unfinished"), ("N", "b2b4", "no pawn die was rolled")],
)
def test_the_replay_goes_on_after_moves_that_can_be_made(run, dice, moves, reason):
    start = "4k3/8/8/7p/p7/8/1P6/4K1N1 w - h6 7 9"
    outcome = run(game((dice, moves), ("P", "a4b3"), ("K", "e1e3"), fen=start))
    assert reason in outcome.err
    assert "3 turns, 2 rejected" in outcome.err
    assert json.loads(outcome.out)[0]["fen"] == "4k3/8/8/7p/pP6/8/8/4K1N1 b - b3 0 9"


def test_a_pass_with_a_move_on_offer_is_rejected(run):
    outcome = run(game(("P", ""), ("P", "e7e5")))
    assert "White may not pass" in outcome.err
    assert "2 turns, 1 rejected" in outcome.err


def test_an_impossible_move_ends_that_game_alone(run):
    outcome = run([game(("N", "e4f6"), *OPENING), game(("RK", "e1g1"), fen=CASTLING)])
    assert outcome.status == 1
    assert "3 later turns of this game cannot be replayed" in outcome.err
    assert len(json.loads(outcome.out)) == 1


def test_no_turn_follows_the_capture_of_the_king(run):
    outcome = run(game(("N", "g3f5"), ("P", ""), fen=KING_HUNT))
    assert outcome.status == 1
    assert "the game was over: turn 1 captured the king" in outcome.err


def test_play_after_the_draw_earns_a_warning(run):
    outcome = run(game(("K", "e1e2"), ("K", "e8e7"), fen="4k3/8/8/8/8/8/8/4K3 w - - 99 80"))
    assert outcome.status == 0
    assert "turn 2: play goes on although" in outcome.err


# Bad input


def test_every_bad_line_is_named_and_the_rest_is_imported(run):
    outcome = run(f"nonsense\n{CASTLING} RK\n\n{CASTLING} RX\n")
    assert outcome.status == 2
    assert "games.json:1: side: 'nonsense' ends too soon" in outcome.err
    assert "games.json:4: dice: " in outcome.err
    assert len(json.loads(outcome.out)) == 1


def test_every_fault_of_a_record_is_named(run):
    outcome = run("""{"initial_fen": "8/8 w - -", "turns": [
        {"dice": [1, 7], "moves": ["Nf3"]},
        {"moves": ["e2e4"]},
        {"dice": [1], "movse": ["e2e4"]},
        {"dice": [1], "moves": [{"e2e4": 1}]},
        5]}""")
    assert (outcome.status, outcome.out) == (2, "")
    for message in (
        ":1: game 1, initial_fen: placement: a board has 8 ranks",
        ":2: game 1, turn 1: 7 is not a die",
        ":2: game 1, turn 1: 'Nf3' is SAN",
        ":3: game 1, turn 2: the dice are missing",
        ':4: game 1, turn 3: not read, and so not checked: "movse" (try --map moves=movse',
        ":5: game 1, turn 4: an object stands where",
        ":6: game 1, turn 5: 5 is not a turn",
    ):
        assert message in outcome.err


@pytest.mark.parametrize("cut", [20, 62, 63, 75, -2, -1])
def test_a_line_that_is_cut_off_does_not_hide_the_next(run, cut):
    line = json.dumps(game(("RK", "e1g1"), fen=CASTLING))
    outcome = run(f"{line[:cut]}\n{line}\n")
    assert outcome.status == 2
    assert "games.json:1: not valid JSON" in outcome.err
    assert "From game 2" in outcome.out


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("# nothing\n", "the file is empty"),
        ("[]", "the list is empty"),
        ('[Event "Club"]\n1. e4', "--map ignore=movetext"),
        ('{"turns": 3}', "no list of turns"),
        ("[null]", "neither a DFEN nor a game record"),
        ("[" * 1000, "nested deeper"),
        (b"\xff\x00\x81", "not text"),
    ],
)
def test_a_file_with_nothing_to_import_writes_nothing(run, tmp_path, content, message):
    outcome = run(content, "--out", tmp_path / "drafts.json")
    assert outcome.status == 2
    assert message in outcome.err
    assert not (tmp_path / "drafts.json").exists()


# The suite that receives the drafts

MINE = f'{{"fen": "{CASTLING} RK", "legalTurns": ["e1g1"], "x-note": "mine"}}'


@pytest.mark.parametrize(
    ("name", "before"),
    [
        ("array.json", f"[\n  // keep me\n  {MINE}\n]\n"),
        ("titled.json", f'{{"title": "Mine", "scenarios": [{MINE}]}}'),
        ("lone.json", MINE),
        ("lines.jsonl", f"{MINE}\r\n"),
    ],
)
def test_an_existing_suite_only_grows_and_only_once(run, tmp_path, name, before):
    out = tmp_path / name
    out.write_bytes(before.encode())
    positions = [f"{CASTLING} {dice}" for dice in ("RK", "R", "K", "KK")]
    assert "3 drafts written" in run(positions, "--out", out).out
    after = out.read_text()
    assert MINE in after
    assert ("keep me" in after) == ("keep me" in before)
    assert "4 passed" in dicechess("check", out).out
    assert "4 duplicates left out" in run(positions, "--out", out).out
    assert out.read_text() == after


def test_an_empty_file_may_receive_the_drafts(run, tmp_path):
    (tmp_path / "drafts.json").touch()
    assert run([f"{CASTLING} RK"], "--out", tmp_path / "drafts.json").status == 0
    assert "1 passed" in dicechess("check", tmp_path / "drafts.json").out


def test_what_is_not_a_suite_is_never_overwritten(run, tmp_path):
    record = game(("RK", "e1g1"), fen=CASTLING)
    assert run(record, "--out", tmp_path / "games.json").status == 2
    assert json.loads((tmp_path / "games.json").read_text()) == record
    assert "it is not a file" in run(record, "--out", tmp_path).err
