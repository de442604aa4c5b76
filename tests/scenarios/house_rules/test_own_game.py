"""A folder's game is the game everywhere. In the sample, only ``wrong-for-us`` is wrong."""

import html
import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from dicechess_docgen import catalog_files
from dicechess_docgen._cards import Card
from dicechess_scenarios import bundled_dir, check_scenario, load_suites
from dicechess_scenarios._faults import DIFFERENCES, PlainAnswers, Switches
from dicechess_studio._editor import Editor
from dicechess_studio._folder import Folder, WatchedFolder
from dicechess_studio._in_browser import BuiltSuites, game_text
from tests.scenarios.changes.test_changes import changes
from tests.studio.command_line import dicechess

SAMPLE = Path(__file__).with_name("data") / "own-game"
TITLE = "Three dice, one move, with check"
PINNED = "k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1 NK"
MATED = "k7/8/8/8/8/8/5PPP/r5K1 w - - 0 1"
ENGINE = shlex.join([sys.executable, "-m", "dicechess_studio", "engine"])
RULES = Path("scenarios/house-rules.json")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    shutil.copytree(SAMPLE, tmp_path / "scenarios")
    monkeypatch.chdir(tmp_path)


def declare(*differences, **fields):
    rules = json.loads(RULES.read_text())
    RULES.write_text(
        json.dumps(rules | fields | {"differences": [*rules["differences"], *differences]})
    )


def failing(*arguments):
    report = json.loads(dicechess("check", *arguments, "--format=json").out)
    return [entry["id"] for entry in report["scenarios"] if entry["status"] != "passed"]


def copy_bundled(change=lambda data: data):
    suite = json.loads((bundled_dir() / "movegen/movegen_2_dice.json").read_text())
    played = load_suites([bundled_dir() / "movegen/movegen_2_dice.json"], house_rules=RULES)
    changed = next(s.id for s in played.suites[0].scenarios if s.derivation.changed)
    (data,) = (data for data in suite["scenarios"] if data["id"] == changed)
    Path("scenarios/copy.json").write_text(json.dumps([change(data)]))
    return changed


@pytest.mark.parametrize("arguments", [(), ("scenarios/team.json",), ("--engine", ENGINE)])
def test_check_fails_only_the_wrong_scenario(arguments):
    assert failing(*arguments) == ["wrong-for-us"]


def test_a_failure_gives_the_games_reason_and_name():
    out = dicechess("check").out
    assert "in this game, a pinned piece may not leave its line" in out
    assert TITLE in out
    assert "no check" not in out


def test_a_right_engine_is_not_blamed_for_the_wrong_scenario():
    assert (
        json.loads(dicechess("check", "--engine", ENGINE, "--format=json").out)["diagnosis"] is None
    )


@pytest.mark.parametrize(
    "command", [("best", PINNED), ("arena", "random", "random", "--games=2", "--jobs=1")]
)
def test_the_bots_say_that_they_play_another_game(command):
    assert f"standard Dice Chess, and not {TITLE}" in dicechess(*command).err
    RULES.write_text('{"ignore": ["clock"]}')
    assert dicechess(*command).err == ""


def test_pytest_fails_only_the_wrong_scenario(pytester):
    shutil.copytree(SAMPLE, pytester.path / "scenarios")
    result = pytester.runpytest("scenarios")
    result.assert_outcomes(passed=4, failed=1)
    result.stdout.fnmatch_lines([f"*{TITLE}*"])


def test_damaged_rules_give_no_verdict():
    RULES.write_text('{"differences": ["no-casteling"]}')
    status, out, err = dicechess("check", "scenarios")
    assert (status, "no-casteling" in err, "FAILED" in out) == (2, True, False)


@pytest.mark.parametrize("change", [{}, {"id": "mine"}, {"answerSource": "person"}])
def test_only_an_unchanged_copy_of_a_bundled_scenario_is_derived(change):
    copy_bundled(lambda data: data | change)
    assert len(failing("scenarios/copy.json")) == bool(change)


def test_a_review_of_a_derived_scenario_is_of_the_games_answer():
    name, editor = copy_bundled(), Editor(Folder(WatchedFolder(Path("scenarios"))))
    place = {"suite": "copy.json", "id": name}
    digest = editor.dispatch("scenario", place)[1]["digest"]
    vetted = ("check", "scenarios/copy.json", "--require-vetted")
    assert dicechess(*vetted).status == 1
    review = {"digest": digest, "by": "Test reviewer", "verdict": "approved", "note": ""}
    assert editor.dispatch("review", {"origin": place} | review)[1]["reviewState"] == "vetted"
    assert dicechess(*vetted).status == 0
    RULES.unlink()
    assert dicechess(*vetted).status == 1


def test_a_merged_verdict_on_the_games_answer_is_not_stale():
    name = copy_bundled()
    digest = load_suites(["scenarios/copy.json"]).suites[0].scenarios[0].digest
    review = {"digest": digest, "by": "A", "verdict": "approved", "on": "2026-01-05"}
    Path("sent.json").write_bytes(changes({"suite": "copy.json", "id": name, "review": review}))
    assert dicechess("merge", "sent.json").out.endswith("1 reviewed\n")


def test_the_questions_follow_the_game():
    assert dicechess("moves", PINNED).out.split() == ["e1d1", "e1d2", "e1f1", "e1f2"]
    assert dicechess("turns", PINNED, "--count").out == "4\n"
    assert dicechess("perft", "--dice-chess", PINNED, "1").out == "4\n"
    assert "rule: Check" in dicechess("explain", PINNED, "e2c3").out
    declare(dice=1)
    assert dicechess("perft", "--dice-chess", "startpos", "1").out == "24\n"
    divided = dicechess("perft", "--dice-chess", "startpos", "2", "--divide").out
    assert divided.split()[-1] == dicechess("perft", "--dice-chess", "startpos", "2").out.strip()


def test_an_outcome_needs_a_game_with_mate():
    Path("scenarios/team.json").write_text(
        json.dumps([{"fen": MATED, "expectedOutcome": "checkmate"}])
    )
    status, _, err = dicechess("check")
    assert (status, "checkmate-and-stalemate" in err) == (2, True)
    declare("checkmate-and-stalemate")
    assert failing() == failing("--engine", ENGINE) == []


def test_import_replays_and_drafts_by_the_game():
    games = [{"fen": PINNED[:-3], "turns": [{"dice": "NK", "moves": m}]} for m in ("e1d1", "e2c3")]
    Path("games.json").write_text(json.dumps(games))
    status, out, _ = dicechess("import", "games.json", "--out", "scenarios/drafts.json")
    assert (status, "1 rejected" in out, "pinned piece" in out) == (1, True, True)
    assert dicechess("check", "scenarios/drafts.json").out.endswith("1 passed under house rules\n")


def test_what_coverage_proposes_is_right_for_the_game_and_catches_the_rest():
    dicechess("coverage", "--out", "scenarios/proposed.json")
    assert failing() == ["wrong-for-us"]
    report = json.loads(dicechess("coverage", "--json").out)
    assert (report["uncaught"], report["wrongScenarios"]) == (0, ["wrong-for-us"])
    assert "one-move-a-turn" not in {fault["name"] for fault in report["faults"]}


def test_an_export_leaves_ignored_bookkeeping_open():
    declare(ignore=["clock"])
    lines = map(json.loads, dicechess("export").out.splitlines())
    (pattern,) = next(line["patterns"] for line in lines if line["op"] == "apply")
    after = "4k3/8/8/8/8/8/3PPP2/3Q1RK1 b {} - {} 1"
    assert re.search(pattern, after.format("-", 7))
    assert not re.search(pattern, after.format("K", 1))


def test_the_catalog_names_the_game_and_strikes_what_it_contradicts():
    library = load_suites(["scenarios"])
    pages = {p: text.decode() for p, text in catalog_files(library).items() if p.endswith(".md")}
    assert [path for path, text in pages.items() if TITLE not in html.unescape(text)] == []
    assert pages["suites/team.md"].count("dc-card--failed") == 1
    assert "</s></a> <strong>In this game, a turn is one move" in pages["rules.md"]
    assert "There is no check" not in pages["index.md"]


def built_storage():
    texts = {path.name: path.read_text() for path in Path("scenarios").iterdir()}
    return BuiltSuites(texts | {RULES.name: game_text(load_suites(["scenarios"]))})


@pytest.mark.parametrize("storage", [lambda: Folder(WatchedFolder(RULES.parent)), built_storage])
def test_the_studio_plays_the_game(storage):
    copy_bundled()
    editor = Editor(storage())
    stored = editor.dispatch("library", {})[1]["scenarios"]
    views = {entry["id"]: editor.dispatch("scenario-view", entry)[1] for entry in stored}
    assert [name for name, view in views.items() if view["fails"]] == ["wrong-for-us"]
    draft = views["wrong-for-us"]["draft"]
    assert editor.dispatch("compare", {"draft": draft})[1]["status"] == "failed"
    assert editor.dispatch("correct", {"draft": draft})[1]["answer"]["expectedMoves"] == []
    assert editor.dispatch("ask", {"setup": draft["setup"]})[1]["moves"]["legal"] == []
    assert editor.dispatch("advise", {"setup": draft["setup"]})[0] == 422


def test_the_served_studio_follows_edits_of_the_rules():
    watched = WatchedFolder(RULES.parent)

    def failures():
        scenarios = watched.library().suites[0].scenarios
        return [s.id for s in scenarios if check_scenario(s).status == "failed"]

    assert failures() == ["wrong-for-us"]
    declare("no-castling")
    assert failures() == ["castle-king-die", "wrong-for-us"]
    RULES.write_text("{")
    assert (len(failures()), bool(watched.library().problems)) == (2, True)


def test_the_served_studio_takes_rules_that_declare_nothing_for_the_standard_game():
    """A new project has such a file."""
    running = WatchedFolder(RULES.parent)
    assert running.library().house_rules
    RULES.write_text('{"version": 1, "title": "", "differences": [], "ignore": []}')
    for watched in running, WatchedFolder(RULES.parent):
        library = watched.library()
        assert (len(library.suites), library.house_rules, library.problems) == (1, None, ())


def test_a_command_announces_no_house_rules_if_the_file_declares_nothing():
    RULES.write_text('{"differences": []}')
    assert dicechess("moves", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P")[:3] == (0, "a2a3\na2a4\n", "")


def test_answers_derived_under_earlier_house_rules_are_let_go():
    copy_bundled()

    def derivation():
        return load_suites(["scenarios/copy.json"]).suites[0].scenarios[0].derivation

    first = derivation()
    declare(title="Only a new name")
    assert derivation() is first
    declared = RULES.read_text()
    for name in list(DIFFERENCES)[:25]:
        RULES.write_text(json.dumps({"differences": [name]}))
        load_suites(["scenarios/copy.json"])
    RULES.write_text(declared)
    assert derivation() == first
    assert derivation() is not first


def test_past_the_work_limit_a_run_fails_and_a_card_says_so(monkeypatch):
    monkeypatch.setattr("dicechess_scenarios._house_rules.house_rules.MAX_DERIVING_STEPS", 3_000)
    RULES.write_text('{"differences": ["no-castling"]}')
    large = {"fen": "k7/8/8/8/8/3Q4/8/K7 w - - 0 1 QQQ", "expectedTurnCount": 4}
    Path("scenarios/team.json").write_text(json.dumps([large | {"legalTurns": ["d3d4 d4d5 d5d6"]}]))
    status, out, _ = dicechess("check")
    assert (status, "too large to check under house rules" in out) == (1, True)
    card = Card(load_suites(["scenarios"]).suites[0].scenarios[0])
    assert (card.turns.total, card.result.too_large) == (None, ("expectedTurnCount",))


def test_a_count_that_only_just_fits_the_work_limit_leaves_work_for_the_card(monkeypatch):
    RULES.write_text('{"differences": ["no-castling"]}')
    dfen = "k7/8/8/8/8/3Q4/8/K7 w - - 0 1 QQ"
    total = PlainAnswers(dfen, work := Switches()).count_turns()
    monkeypatch.setattr(
        "dicechess_scenarios._house_rules.house_rules.MAX_DERIVING_STEPS", work.steps
    )
    Path("scenarios/team.json").write_text(json.dumps([{"fen": dfen, "expectedTurnCount": total}]))
    assert Card(load_suites(["scenarios"]).suites[0].scenarios[0]).turns.total == total


@pytest.fixture
def unreadable():
    """After a7b8 a pawn stands on the last rank, which `Position` refuses."""
    RULES.write_text(json.dumps({"differences": ["capture-does-not-promote"], "dice": 1}))
    return "1n5k/P7/8/8/8/8/8/K7 w - - 0 1 P"


def test_explain_gives_a_result_that_cannot_be_read(unreadable):
    status, out, _ = dicechess("explain", unreadable, "a7b8", "--json")
    assert (status, json.loads(out)["result"]) == (0, "1P5k/8/8/8/8/8/8/K7 b - - 0 1")


def test_perft_divides_past_a_result_that_cannot_be_read(unreadable):
    status, out, _ = dicechess("perft", "--dice-chess", unreadable, "2", "--divide")
    assert (status, "a7b8: 8\n" in out) == (0, True)  # three king moves, and five passes
    assert out.split()[-1] == dicechess("perft", "--dice-chess", unreadable, "2")[1].strip()


def test_import_names_a_game_with_a_result_that_cannot_be_read(unreadable):
    Path("game.json").write_text(json.dumps({"fen": unreadable, "turns": [{"moves": "a7b8"}]}))
    status, _, report = dicechess("import", "game.json")
    assert (status, "game 1: not checked" in report, "on b8" in report) == (2, True, True)
