"""What the review queue is told: the order, the pairs, and all that a reviewer vouches for."""

import pytest

from dicechess import STARTING_DFEN
from dicechess_scenarios import bundled_dir, load_suites
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import EditorApi


@pytest.fixture
def file(tmp_path):
    return write_suite(tmp_path / "suite.json", lone_pawn("a"))


@pytest.fixture
def api(file):
    return EditorApi(file.parent)


def view(api):
    return api.ask("scenario-view", suite="suite.json", id="a")


def test_the_bundled_queue_has_the_core_first_classical_last_and_mirrors_paired():
    library = load_suites([bundled_dir()])
    cited = [s.digest for statement in library.rulebook.statements for s in statement.scenarios]
    scenarios = [s for suite in library.suites for s in suite.scenarios]
    by_digest = {scenario.digest: scenario for scenario in scenarios}
    entries = EditorApi(bundled_dir()).ask("queue")["scenarios"]
    queued = [by_digest[entry["digest"]] for entry in entries]
    first = sum(entry["core"] for entry in entries)
    assert len(queued) == len(scenarios)
    assert [s.digest for s in queued[:first]] == list(dict.fromkeys(cited))
    classical = [s.variant == "classic" for s in queued[first:]]
    assert classical == sorted(classical)
    pairs = [(place, e["mirror"]) for place, e in enumerate(entries) if e["mirror"] is not None]
    assert len(pairs) > 150
    for place, mirror in pairs:
        assert entries[mirror]["mirror"] == place
        assert queued[place].position.mirrored() == queued[mirror].position


def test_a_result_is_drawn_from_what_is_stored_even_if_that_is_wrong(api, file):
    write_suite(file, lone_pawn("a", expectedResults={"a2a4": "4k3/8/8/8/8/P7/8/4K3 b - - 0 1"}))
    (result,) = view(api)["results"]
    assert result["setup"]["pieces"] == {"e8": "k", "e1": "K", "a3": "P"}
    assert (result["changed"], result["astray"]) == (["a2", "a3"], ["a3", "a4"])
    assert view(api)["fails"]
    named = [{"suite": "suite.json", "id": name} for name in ("a", "gone")]
    assert api.ask("failing", scenarios=named)["fails"] == [True, False]


def test_a_view_has_the_forbidden_moves_and_every_replay(api, file):
    moves = ["a2a3", "a2a4", "h2h3", "h2h4"]
    fields = {
        "fen": STARTING_DFEN,
        "dice": [1, 4],
        "expectedMoves": moves,
        "illegalTurns": ["e2e4"],
    }
    write_suite(file, lone_pawn("a") | fields)
    shown = view(api)
    assert len(shown["forbidden"]) == 12
    assert all(move["reason"] for move in shown["forbidden"])
    assert "only 1 of 2 dice" in shown["illegal"][0]["reason"][1]
    assert {"uci": "a2a3 a1a2", "san": "a3 Ra2"} in shown["illegal"][0]["reason"]
    witnesses = [finding["witness"] for finding in shown["comparison"]["agreements"]]
    steps, turns = shown["named"]["steps"], shown["named"]["turns"]
    named = {" ".join(steps[place][1] for place in turn) for turn in turns}
    assert named == {*moves, *witnesses, *(entry["move"] for entry in shown["forbidden"])}


def test_a_verdict_is_undone_for_its_reviewer_alone(api):
    opened = api.open("a")
    api.review(opened, by="First")
    api.review(opened, "disputed", note="No", by="Second")
    body = {"origin": opened, "digest": opened["digest"]}
    assert [
        r["by"] for r in api.ask("review", verdict="withdrawn", by="second", **body)["standing"]
    ] == ["First"]
    assert api.ask("review", verdict="withdrawn", by="First", **body)["reviewState"] == "unreviewed"


def test_what_was_reviewed_outlives_two_edits_and_a_restart_until_the_next_verdict(api, file):
    once = api.save(api.review(api.open("a")), answer={"expectedMoves": ["a2a3"]})
    twice = api.save(once, answer={"expectedMoves": ["a2a5"]})
    reviewed = view(EditorApi(file.parent))["reviewed"]
    assert reviewed["draft"]["answer"]["expectedMoves"] == ["a2a3", "a2a4"]
    api.review(twice)
    assert "a2a4" not in file.read_text()


def test_an_edit_by_hand_is_known_only_to_a_studio_that_saw_it_happen(api, file):
    api.review(api.open("a"))
    before = api.ask("version")
    assert api.ask("version") == before
    file.write_text(file.read_text().replace("a2a4", "a2a5"))
    assert api.ask("version") != before
    assert view(api)["reviewed"]["draft"]["answer"]["expectedMoves"] == ["a2a3", "a2a4"]
    assert view(EditorApi(file.parent))["reviewed"] is None


def test_the_queue_follows_the_rulebook_as_it_is_edited(api, file):
    write_suite(file, lone_pawn("a"), lone_pawn("b"), lone_pawn("c"))
    assert [entry["core"] for entry in api.ask("queue")["scenarios"]] == [True] * 3
    before = api.ask("version")
    file.with_name("rules.md").write_text("# Pawns\n[One.](scenario:c,gone) [Two.](scenario:b,c)")
    assert api.ask("version") != before
    queue = api.ask("queue")
    assert [(e["id"], e["core"], e["statements"]) for e in queue["scenarios"]] == [
        ("c", True, [0, 1]),
        ("b", True, [1]),
        ("a", False, []),
    ]
    assert queue["statements"][0] == {"text": "One.", "section": "Pawns", "needs": 2}


def test_undoing_an_acceptance_brings_the_dispute_back_even_if_it_is_retried(api):
    disputed = api.review(api.open("a"), "disputed", note="No", by="Expert")
    answer = {"by": "Maintainer", "verdict": "replied", "note": "Yes", "to": "Expert"}
    date = disputed["reviews"][0]["on"]
    api.ask("review", origin=disputed, digest=disputed["digest"], answers=date, **answer)
    assert api.review(disputed, by="Expert")["reviewState"] == "vetted"
    for _ in range(2):
        assert api.review(disputed, "withdrawn", by="Expert")["reviewState"] == "disputed"
