"""`dicechess merge FILE` shows what a changes file holds, and says how it went."""

import json
import subprocess
import sys

import pytest

from dicechess_scenarios import load_suite
from tests.scenarios.changes.test_changes import KEY, changes, edit, verdict
from tests.scenarios.samples import CASTLE, LOUD_TITLE, write_suite
from tests.studio.command_line import dicechess


@pytest.fixture
def suite(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    content = changes(
        edit(CASTLE, CASTLE | {"title": LOUD_TITLE}), verdict(by=LOUD_TITLE), by=LOUD_TITLE
    )
    (tmp_path / "changes.json").write_bytes(content)
    return write_suite(tmp_path / "scenarios" / KEY, CASTLE)


def test_a_dry_run_shows_the_senders_text_as_text_and_writes_nothing(suite):
    status, out, _ = dicechess("merge", "changes.json", "--dry-run", terminal=True)
    assert (status, load_suite(suite).scenarios[0].title) == (0, CASTLE["title"])
    assert all(words in out for words in ("[bold red]", "changed title", "approved by"))
    assert "\x1b[2J" not in out


def test_what_is_merged_counts_as_vetted_and_a_second_merge_adds_nothing(suite):
    assert dicechess("merge", "changes.json").out.endswith("1 edited, 1 reviewed\n")
    assert dicechess("check", "--require-vetted").status == 0
    receipt = json.loads(dicechess("merge", "changes.json", "scenarios", "--json").out)
    assert (receipt["summary"], receipt["changed"]) == ("2 already there", [])


def test_a_conflict_exits_with_1(suite):
    write_suite(suite, CASTLE | {"title": "Ours"})
    status, out, _ = dicechess("merge", "changes.json")
    assert (status, "both sides changed title" in out) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["gone.json"], "cannot be read"),
        ([f"scenarios/{KEY}"], "not a changes file"),
        (["changes.json", "gone"], "no such file or folder"),
        (["--git", "a", "b"], "three files"),
    ],
)
def test_bad_input_exits_with_2(suite, arguments, words):
    status, _, err = dicechess("merge", *arguments)
    assert (status, words in err) == (2, True)


def test_several_files_merge_and_disputes_come_first_whole_and_linked(suite, tmp_path):
    dispute = verdict(by="B", verdict="disputed")
    dispute["review"]["note"] = "Long. " * 50 + "\nThe end."
    (tmp_path / "b.txt").write_bytes(b"Hi!\n" + changes(dispute, by="B", site="https://a.example/"))
    status, out, _ = dicechess("merge", "changes.json", "b.txt")
    first = out[: out.index("changed title")]
    assert (status, first.count("Long."), "The end." in first) == (0, 50, True)
    assert "suite.json:2" in first
    assert "https://a.example/studio/?suite=rules%2Fsuite.json&id=short&view=review" in first


def test_one_bad_file_among_several_merges_none(suite, tmp_path):
    (tmp_path / "bad.json").write_bytes(changes(verdict(verdict="fine")))
    assert dicechess("merge", "changes.json", "bad.json", "scenarios").status == 2
    (tmp_path / "empty.json").touch()
    assert dicechess("merge", "changes.json", "empty.json").status == 2
    assert load_suite(suite).scenarios[0].title == CASTLE["title"]


def test_text_is_taken_from_standard_input(suite):
    command = [sys.executable, "-m", "dicechess_studio", "merge", "-"]
    subprocess.run(command, input=b"> " + changes(verdict()) + b"\nBye", check=True)
    assert load_suite(suite).scenarios[0].review_state == "vetted"
