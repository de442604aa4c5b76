"""``dicechess check --known-failures``: a listed failure hides no other."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.scenarios.protocol.engines import IN_PART, TURNS_ONLY, UNLUCKY, faulty, puppet
from tests.scenarios.samples import CASTLE, WRONG, write_suite
from tests.studio.command_line import dicechess

KNOWN = Path("known.txt")
CASTLED = {**CASTLE, "expectedResults": {"e1g1": "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"}}
OTHERWISE_WRONG = {**WRONG, "expectedMoves": ["a2a3", "a2a4", "h2h3"]}


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def suite(*scenarios, name="suite"):
    return write_suite(Path(f"{name}.json"), *scenarios)


def check(*arguments):
    return dicechess("check", *arguments, "--known-failures", KNOWN)


def entries():
    lines = KNOWN.read_text().splitlines()
    return [json.JSONDecoder().raw_decode(line)[0] for line in lines if line.startswith("{")]


def test_an_entry_records_the_wrong_answer_and_another_fails_the_run():
    path, stays = suite(CASTLED), ("--engine", faulty("castling-leaves-rook"))
    assert check(path, *stays, "--update-known").status == 0
    assert entries() == [
        {
            "format": "dicechess-known-failures",
            "version": 3,
            "answers": {"dice": ["apply", "turns"]},
        },
        {
            "suite": "suite.json",
            "id": "short",
            "wrong": {"expectedResults e1g1": "4k3/8/8/8/8/8/8/6KR b - - 1 1"},
        },
    ]
    assert check(path, *stays).out.splitlines()[-1] == "1 failed as known"
    worse = ("--engine", faulty("castling-leaves-rook", "castling-resets-clock"))
    status, out, _ = check(path, *worse)
    assert (status, "now 4k3/8/8/8/8/8/8/6KR b - - 0 1; listed: 4k3" in out) == (1, True)
    assert 'failures="1"' in check(path, *worse, "--format=junit").out
    assert "0 added, 1 changed, 0 removed" in check(path, *worse, "--update-known").err
    assert check(path, *worse).status == 0


def test_a_failure_that_a_new_fault_hides_is_not_called_fixed():
    chosen = ("dicechess-bundled/movegen/castling.json", "-k", "short white", "--engine")
    one_die = faulty("castling-keeps-rook-die", "castling-without-rook-die")
    check(*chosen, one_die, "--update-known")
    status, out, _ = check(*chosen, f"{one_die} --fault=castling-leaves-rook")
    assert (status, "Now passing" in out, "can hide an old one" in out) == (1, False, True)


def test_a_listed_wrong_answer_does_not_excuse_a_crash_nor_a_crash_a_bad_reply():
    path = suite({**UNLUCKY, "expectedMoves": ["a2a3"]})
    check(path, "--update-known")
    assert check(path, "--engine", puppet("crash")).status == 1
    check(path, "--engine", puppet("crash"), "--update-known")
    assert check(path, "--engine", puppet("error")).status == 1


def test_a_long_wrong_answer_is_recorded_to_its_last_move():
    wrong = {
        **WRONG,
        "expectedMoves": [f"{file}7{file}{rank}" for file in "abcdefgh" for rank in "56"],
    }
    check(suite(wrong), "--update-known")
    assert check(suite(wrong)).status == 0
    assert check(suite({**wrong, "expectedMoves": wrong["expectedMoves"][:-1]})).status == 1


def test_suites_of_one_name_have_entries_of_their_own(monkeypatch):
    suite(WRONG, name="a/castling"), suite({**CASTLE, "id": "wrong"}, name="b/castling")
    check("a", "b", "--update-known")
    assert [entry["suite"] for entry in entries()[1:]] == ["a/castling.json"]
    suite(WRONG, name="b/castling")
    assert check("a", "b").out.splitlines()[-1] == "1 failed, 1 failed as known"
    assert check("b").status == 1
    monkeypatch.chdir("a")
    assert dicechess("check", ".", "--known-failures", "../known.txt").status == 0


def test_only_an_entry_of_version_2_applies_to_another_suite_of_its_name():
    check(suite(WRONG, name="a/castling"), "--update-known")
    shutil.move("a", "b")
    assert check("b").status == 1
    KNOWN.write_text("\n".join(map(json.dumps, [{"version": 2}, *entries()[1:]])))
    assert check("b").status == 0
    check("b", "--update-known")
    assert [entry["suite"] for entry in entries()[1:]] == ["b/castling.json"]


def test_an_entry_is_fixed_only_once_its_question_is_answered():
    check(suite({**IN_PART, "expectedTurnCount": 3}), "--update-known")
    assert "Now passing" not in check("suite.json", "--engine", puppet("crash")).out
    assert "Now passing" in check(suite(IN_PART)).out


def test_a_file_of_the_first_version_excuses_any_failure_and_says_so():
    KNOWN.write_text("# to do\nwrong  # the maximum rule\n")
    status, out, _ = check(suite(CASTLE, OTHERWISE_WRONG))
    assert (status, out.splitlines()[-1]) == (0, "1 passed, 1 failed as known")
    assert "--update-known" in out
    junit = ElementTree.fromstring(check("suite.json", "--format=junit").out)
    assert (junit.get("failures"), junit.get("skipped")) == ("0", "1")
    status, out, _ = check(suite(WRONG, {**WRONG, "id": "new"}))
    assert (status, out.count("FAILED"), "id new" in out) == (1, 1, True)


def test_known_failures_that_now_pass_or_name_nothing_are_reported():
    KNOWN.write_text("in-part\nturns-only\ngone\n")
    out = check(suite(IN_PART, TURNS_ONLY), "--engine", puppet("crash")).out
    assert "remove from known.txt:\n  in-part\nIn known.txt, but not among these" in out
    assert "scenarios:\n  gone\n" in out
    assert "gone" not in check("suite.json", "-k", "in-part").out


def test_updating_upgrades_old_lines_and_keeps_comments_and_strangers():
    suite(WRONG, CASTLE, {**WRONG, "id": "odd # one"}, name="a"), suite(WRONG, name="b")
    KNOWN.write_text('# mine\nshort\nwrong  # later\n"else # where"\n')
    assert check(".", "--update-known").status == 0
    text = KNOWN.read_text()
    assert [(entry["suite"], entry["id"]) for entry in entries()[1:]] == [
        ("a.json", "wrong"),
        ("b.json", "wrong"),
        ("a.json", "odd # one"),
    ]
    assert [text.count(part) for part in ("# mine\n", "}  # later\n", '"else # where"\n')] == [
        1,
        2,
        1,
    ]
    check(".", "--update-known")
    assert KNOWN.read_text() == text
    assert check(suite(OTHERWISE_WRONG, name="b")).status == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"version": 4}', "version 4"),
        ('{"version": 2, "failures": [1, 2]}', '"failures" is not a field'),
        ('{"version": 2, "format": "lock-file"}', "not known failures"),
        ('{"version": 3, "answers": {"dice": [1]}}', "ops by game"),
        ('{"suite": "a", "id": "b", "wrong": {"expectedMoves": 1}}', "values are text"),
        ('{"id": "wrong"}', 'needs "suite"'),
        ('{"suite": "a', "JSON"),
    ],
)
def test_a_bad_line_is_named_and_the_file_is_left_alone(line, cause):
    KNOWN.write_text(f"# first\n{line}\n")
    status, _, err = check(suite(WRONG), "--update-known")
    assert (status, "known.txt:2" in err, cause in err) == (2, True, True)
    assert KNOWN.read_text() == f"# first\n{line}\n"
