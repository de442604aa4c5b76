"""The worker's Python side, when the site has been built again under a browser's edits."""

import json

import pytest

from dicechess_studio._in_browser import Worker
from tests.docgen.suites import lone_pawn

RETITLED = {
    "suite": "pawns.json",
    "id": "a",
    "base": lone_pawn("a"),
    "scenario": lone_pawn("a", title="Mine"),
}


def reply(built, operation, edits, **body):
    worker = Worker(json.dumps({"pawns.json": json.dumps([*built, lone_pawn("z")])}))
    request = {"operation": operation, "body": body, "edits": edits}
    return json.loads(worker.answer(json.dumps(request)))["reply"]


def test_an_edit_that_the_build_has_is_let_go():
    assert reply([lone_pawn("a", title="Mine")], "rebase", [RETITLED])["edits"] == [None]


def test_an_edit_takes_in_the_builds_other_changes():
    theirs = lone_pawn("a", description="Theirs")
    [edit] = reply([theirs], "rebase", [RETITLED])["edits"]
    assert (edit["base"], edit["scenario"]) == (theirs, theirs | {"title": "Mine"})
    assert (edit["row"]["title"], edit["clashes"]) == ("Mine", False)


@pytest.mark.parametrize("built", [[lone_pawn("a", title="Theirs")], []], ids=["changed", "gone"])
def test_an_edit_that_clashes_is_marked_and_still_shown(built):
    assert reply(built, "rebase", [RETITLED])["edits"] == [{"clashes": True}]
    shown = reply(built, "scenario", [RETITLED], suite="pawns.json", id="a")
    assert shown["draft"]["title"] == "Mine"


def test_an_edit_that_can_no_longer_be_read_is_kept_and_hides_nothing_else():
    edits = [RETITLED | {"scenario": lone_pawn("a", fen="no position")}]
    assert reply([lone_pawn("a")], "rebase", edits)["edits"] == [{"clashes": True}]
    library = reply([lone_pawn("a")], "library", edits)
    assert [scenario["id"] for scenario in library["scenarios"]] == ["a", "z"]
    assert "unsent edit" in library["problems"][0]


def test_suites_can_be_read_ahead_one_request_at_a_time():
    worker = Worker(json.dumps({f"{file}.json": json.dumps([lone_pawn(file)]) for file in "abc"}))
    request = json.dumps({"operation": "read-next-suite"})
    replies = [json.loads(worker.answer(request))["reply"] for _ in range(4)]
    assert [reply["hasMore"] for reply in replies] == [True, True, False, False]
