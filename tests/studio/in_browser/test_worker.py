"""The worker's Python side, when the site has been built again under a browser's edits."""

import json

import pytest

from dicechess_studio._in_browser import INDEX_NAME, BuiltSuites, Worker, text_archive
from tests.docgen.suites import lone_pawn

ELSEWHERE = "4k3/8/8/8/8/8/2P5/4K3 w - - 0 1 P"
RETITLED = {
    "suite": "pawns.json",
    "id": "a",
    "base": lone_pawn("a"),
    "scenario": lone_pawn("a", title="Mine"),
}


def reply(built, operation, edits, **body):
    worker = Worker(text_archive({"pawns.json": json.dumps([*built, lone_pawn("z")])}))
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


def worker_of(texts, indexed=None):
    index = json.dumps(BuiltSuites(indexed or texts).index)
    worker = Worker(text_archive(texts | {INDEX_NAME: index}))

    def ask(operation, edits=(), **body):
        request = {"operation": operation, "body": body, "edits": edits}
        answer = json.loads(worker.answer(json.dumps(request)))
        assert answer["status"] == 200, answer
        return answer["reply"] | {"saved": answer["saved"]}

    return ask


def test_a_suite_is_not_read_for_searches_or_for_saving_to_another():
    pawns = json.dumps([lone_pawn("a"), lone_pawn("b"), lone_pawn("c", fen=ELSEWHERE)])
    ask = worker_of({"pawns.json": "this cannot be read"}, indexed={"pawns.json": pawns})
    setup = ask("read-dfen", dfen=lone_pawn("a")["fen"])["setup"] | {"dice": [1]}
    draft = {"title": "New", "setup": setup, "answer": {"expectedMoves": []}}
    edits = [RETITLED, {"suite": "pawns.json", "id": "b", "scenario": None}]
    edits += ask("save", edits, draft=draft, newSuite="Others")["saved"]

    duplicates = ask("position", edits, setup=setup)["duplicates"]
    assert [found["title"] for found in duplicates] == ["Mine", "New"]
    nearest = ask("nearest", edits, setup=setup)["scenarios"]
    assert [found["title"] for found in nearest] == ["Mine", "New", "Pawn c"]


def test_each_request_sees_just_the_edits_that_it_brings():
    ask = worker_of({"\udcff/pawns.json": json.dumps([lone_pawn("a")])})
    retitled = RETITLED | {"suite": "\udcff/pawns.json"}
    added = retitled | {"id": "b", "scenario": lone_pawn("b")}
    for edits, titles in [
        ([retitled], ["Mine"]),
        ([retitled, added], ["Mine", "Pawn b"]),
        ([added], ["Pawn a", "Pawn b"]),
        ([], ["Pawn a"]),
    ]:
        assert [scenario["title"] for scenario in ask("library", edits)["scenarios"]] == titles
