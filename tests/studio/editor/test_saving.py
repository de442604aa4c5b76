"""Saving, moving, deleting and reviewing: one edit is one small change, and nothing is lost."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicechess_scenarios import bundled_dir, check_scenario, load_suite, load_suites
from dicechess_scenarios._suites import bundled as _bundled
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import LONE_PAWN, EditorApi

BY_HAND = (
    "[\r\n"
    '\t{\r\n\t\t"id": "one",\r\n\t\t"x-ticket": 7,\r\n\t\t"title": "Old words",\r\n'
    '\t\t"fen": "4k3/8/8/8/8/8/P7/4K3 w K - 0 1 P",\r\n'
    '\t\t"expectedMoves": ["a2a4", "a2a3"]\r\n\t}\r\n'
    "]\r\n"
)


@pytest.fixture
def file(tmp_path):
    return write_suite(tmp_path / "suite.json", lone_pawn("a", ticket=7), lone_pawn("b"))


@pytest.fixture
def api(file):
    return EditorApi(file.parent)


def titles(path):
    return [scenario.title for scenario in load_suite(path).scenarios]


def test_an_edit_changes_only_its_own_bytes(api, file):
    file.write_bytes(BY_HAND.encode())
    api.save(api.open("one"), title="New words")
    assert file.read_bytes() == BY_HAND.replace("Old words", "New words").encode()


def test_new_dice_go_where_the_file_keeps_them(api, file):
    file.write_bytes(BY_HAND.encode())
    api.save(api.open("one"), setup=api.setup(f"{LONE_PAWN}P"))
    assert file.read_bytes() == BY_HAND.replace("K - 0 1 P", "- - 0 1 PP").encode()


def test_a_derived_id_is_pinned_by_the_edit_that_would_change_it(api, file):
    write_suite(file, {"fen": LONE_PAWN, "expectedMoves": ["a2a3"]})
    derived = load_suite(file).scenarios[0].id
    api.save(api.open(derived), answer={"expectedMoves": ["a2a3", "a2a4"]})
    (written,) = json.loads(file.read_text())["scenarios"]
    assert written == {"id": derived, "fen": LONE_PAWN, "expectedMoves": ["a2a3", "a2a4"]}


def test_the_same_scenario_saved_twice_gets_two_ids(api):
    draft = api.draft(expectedMoves=["a2a3"])
    first, second = (api.ask("save", draft=draft, suite="suite.json") for _ in range(2))
    assert first["id"] != second["id"]


def test_an_answer_that_the_engine_disputes_is_saved_and_then_fails(api, tmp_path):
    draft = api.draft(expectedMoves=["a2a5"], answerSource="person")
    api.ask("save", draft=draft, newSuite="My doubts")
    (scenario,) = load_suite(tmp_path / "my_doubts.json").scenarios
    assert (scenario.answer_source, check_scenario(scenario).status) == ("person", "failed")


@pytest.mark.parametrize(
    ("dfen", "answer", "cause"),
    [
        (LONE_PAWN, {}, "mark the legal moves"),
        (LONE_PAWN, {"expectedMoves": ["a2a9"]}, "a2a9"),
        (LONE_PAWN, {"expectedTurnCount": -1}, "expectedTurnCount"),
        (LONE_PAWN.removesuffix(" P"), {"expectedMoves": []}, "dice"),
    ],
)
def test_an_invalid_draft_is_refused_in_words(api, file, dfen, answer, cause):
    before = file.read_bytes()
    refusal = api.ask("save", 422, draft=api.draft(dfen, **answer), suite="suite.json")
    assert cause in refusal["error"]
    assert file.read_bytes() == before


def test_simultaneous_saves_to_different_scenarios_of_one_file_all_land(api, file):
    write_suite(file, *map(lone_pawn, "abcdef"))
    opened = [api.open(name) for name in "abcdef"]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda stored: api.save(stored, title=stored["id"].upper()), opened))
    assert titles(file) == list("ABCDEF")


def test_a_change_to_the_same_scenario_is_a_conflict_that_shows_the_other_side(api, file):
    mine = api.open("a")
    file.write_text(file.read_text().replace("Pawn a", "Theirs"))
    assert api.save(mine, 409, title="Mine")["theirs"]["draft"]["title"] == "Theirs"
    api.ask("delete", 409, origin=mine)
    assert titles(file) == ["Theirs", "Pawn b"]


def test_saving_a_scenario_that_was_deleted_meanwhile_is_a_conflict(api, file):
    mine = api.open("a")
    api.ask("delete", origin=mine)
    assert api.save(mine, 409, title="Mine")["theirs"] is None
    assert titles(file) == ["Pawn b"]


def test_a_file_broken_meanwhile_is_not_written_over(api, file):
    mine = api.open("a")
    broken = file.read_text().replace('"id": "b",', '<<<<<<< HEAD\n"id": "b",')
    file.write_text(broken)
    assert "suite.json" in api.save(mine, 422, title="Mine")["error"]
    assert file.read_text() == broken


def test_a_move_takes_the_id_the_reviews_and_unknown_fields_along(api, file, tmp_path):
    other = write_suite(tmp_path / "more/other.json", lone_pawn("c"))
    moved = api.save(api.review(api.open("a")), suite="more/other.json")
    assert (moved["id"], moved["reviewState"]) == ("a", "vetted")
    assert json.loads(other.read_text())["scenarios"][1]["ticket"] == 7
    assert titles(file) == ["Pawn b"]


def test_an_approval_outlives_rewording_but_not_a_new_answer(api):
    opened = api.open("a")
    assert api.review(opened)["reviewState"] == "vetted"
    reworded = api.save(opened, description="Better words")  # opened before the review was made
    assert reworded["reviewState"] == "vetted"
    assert api.save(reworded, answer={"expectedMoves": ["a2a3"]})["reviewState"] == "stale"


def test_nobody_approves_what_they_have_not_seen(api, file):
    seen = api.open("a")
    file.write_text(file.read_text().replace("a2a4", "a2a5"))
    api.review(seen, status=409)
    assert api.open("a")["reviews"] == []


def test_a_dispute_needs_a_note_and_can_be_withdrawn(api):
    api.review(api.open("a"), "disputed", status=422)
    assert api.review(api.open("a"), "disputed", note="a2a4?")["reviewState"] == "disputed"
    assert api.review(api.open("a"))["reviewState"] == "vetted"


def test_a_mirror_has_mirrored_words_and_no_reviews(api, file):
    results = {"a2a4": "4k3/8/8/8/P7/8/8/4K3 b - a3 0 1"}
    write_suite(file, lone_pawn("a", title="White plays a2a4 past a3", expectedResults=results))
    original = api.review(api.open("a"))
    api.ask("save", **api.ask("mirror", **original), suite=original["suite"])
    mirror = load_suite(file).scenarios[1]
    assert (mirror.title, mirror.review_state) == ("Black plays a7a5 past a6", "unreviewed")
    assert mirror.expected_results == {"a7a5": "4k3/8/8/p7/8/8/8/4K3 w - a6 0 2"}
    assert check_scenario(mirror).status == "passed"


def test_the_first_save_takes_all_the_bundled_suites_home(tmp_path):
    def contents(folder):
        return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.json")}

    home, before = tmp_path / "scenarios", contents(bundled_dir())
    api = EditorApi(bundled_dir(), home)
    listed = api.ask("library")["scenarios"]
    api.ask("save", 422, draft=api.draft(expectedMoves=["a2a9"]), newSuite="Mine")
    assert not home.exists()
    api.save(api.open(listed[0]["id"], listed[0]["suite"]), title="Reworded")
    assert api.ask("library")["scenarios"] == [listed[0] | {"title": "Reworded"}, *listed[1:]]
    assert sum(len(suite.scenarios) for suite in load_suites([home]).suites) == len(listed)
    assert contents(bundled_dir()) == before
    assert list(tmp_path.iterdir()) == [home]


def test_an_installed_package_is_told_from_a_checkout(tmp_path, monkeypatch):
    monkeypatch.setattr(_bundled, "bundled_dir", lambda: tmp_path / "data")
    assert _bundled.is_installed(tmp_path / "data/movegen")
    monkeypatch.setattr(_bundled, "bundled_dir", lambda: tmp_path / "scenarios")
    assert not _bundled.is_installed(tmp_path / "scenarios")


def test_edits_to_different_fields_merge(api):
    opened = api.open("a")
    api.save(opened, description="Their words")
    body = {"origin": opened, "base": opened["draft"], "suite": "suite.json"}
    saved = api.ask("save", draft=opened["draft"] | {"title": "My title"}, **body)
    assert (saved["draft"]["title"], saved["draft"]["description"]) == ("My title", "Their words")
    assert saved["merged"]


def test_a_clash_offers_either_side_with_all_that_merges(api, file):
    opened = api.open("a")
    api.save(opened, title="Theirs", description="Their words")
    body = {"origin": opened, "base": opened["draft"], "suite": "suite.json"}
    mine = opened["draft"] | {"title": "Mine", "tags": ["dice"]}
    keeping = api.ask("save", 409, draft=mine, **body)["keeping"]
    assert [
        [keeping[side]["draft"][name] for name in ("title", "description", "tags")]
        for side in ("mine", "theirs")
    ] == [["Mine", "Their words", ["dice"]], ["Theirs", "Their words", ["dice"]]]
    assert titles(file) == ["Theirs", "Pawn b"]


@pytest.mark.parametrize("title", ["First try", "Second try"])
def test_a_save_that_is_tried_again_after_a_lost_reply_adds_nothing(api, tmp_path, title):
    draft = api.draft(title="First try", expectedMoves=["a2a3"])
    twin = api.ask("save", draft=draft, suite="suite.json")
    api.ask("save", draft=draft, newSuite="Mine")
    unconfirmed = {"drafts": [draft, {}], "others": [twin]}
    api.ask("save", draft=draft | {"title": title}, newSuite="Mine", unconfirmed=unconfirmed)
    assert {path.name: titles(path) for path in tmp_path.iterdir()} == {
        "mine.json": [title],
        "suite.json": ["Pawn a", "Pawn b", "First try"],
    }


def test_a_move_that_is_tried_again_does_not_clash_with_itself(api, file, tmp_path):
    opened = api.open("a")
    body = {"origin": opened, "base": opened["draft"], "newSuite": "Mine"}
    first, second = (opened["draft"] | {"title": title} for title in ("First", "Second"))
    api.ask("save", draft=first, **body)
    api.ask("save", draft=second, unconfirmed={"drafts": [first]}, **body)
    assert (titles(file), titles(tmp_path / "mine.json")) == (["Pawn b"], ["Second"])


def test_a_verdict_that_is_tried_again_adds_nothing(api):
    opened = api.open("a")
    verdicts = [("approved", ""), ("disputed", "Why?"), ("disputed", "Why not?"), ("withdrawn", "")]
    for count, (verdict, note) in enumerate(verdicts):
        api.review(opened, verdict, note=note)
        api.review(opened, by=f"Test reviewer {count}")
        assert len(api.review(opened, verdict, note=note)["reviews"]) == 2 * count + 2


def test_two_tabs_that_name_the_same_new_suite_share_it(api, tmp_path):
    for title in "AB":
        api.ask("save", draft=api.draft(title=title, expectedMoves=[]), newSuite="My scenarios")
    assert titles(tmp_path / "my_scenarios.json") == ["A", "B"]


def test_a_move_takes_the_comment_along(api, file, tmp_path):
    file.write_bytes(BY_HAND.replace("\t{", "\t// From a real game\r\n\t{").encode())
    other = write_suite(tmp_path / "other.json", lone_pawn("c"))
    api.save(api.open("one"), suite="other.json")
    assert "// From a real game" in other.read_text()
    assert "real game" not in file.read_text()


def test_a_void_right_outlives_other_dice_until_it_is_unticked(api, file):
    file.write_bytes(BY_HAND.encode())
    opened = api.open("one")
    saved = api.save(opened, setup=opened["draft"]["setup"] | {"dice": [1, 1]})
    assert "w K - 0 1 PP" in file.read_text()
    api.save(saved, setup=saved["draft"]["setup"] | {"castling": []})
    assert "w - - 0 1 PP" in file.read_text()


def test_typed_text_keeps_only_the_void_rights_that_the_scenario_had(api):
    def read(rights):
        dfen = LONE_PAWN.replace("w - -", f"w {rights} -")
        reply = api.ask("read-dfen", dfen=dfen, void=["K"])
        return api.ask("position", **reply)["written"].split()[2], bool(reply["warnings"])

    assert [read(rights) for rights in ("K", "Kq", "-")] == [
        ("K", False),
        ("K", True),
        ("-", False),
    ]
