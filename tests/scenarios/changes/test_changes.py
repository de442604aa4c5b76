"""A changes file is merged whole or not at all, once, and harms nothing."""

import json

import pytest
from jsonschema import Draft202012Validator

from dicechess_scenarios import SuiteError, SuiteFile, load_suite, scenario_from_dict
from dicechess_scenarios._changes import (
    MAX_CHANGES_BYTES,
    apply_changes,
    changes_schema,
    preview_changes,
    read_changes,
)
from tests.scenarios.samples import CASTLE, FREE_A_ROOK, write_suite

KEY = "rules/suite.json"
UNNAMED = {name: value for name, value in FREE_A_ROOK.items() if name != "id"}


def review(by="A", verdict="approved", of=CASTLE):
    return {
        "by": by,
        "on": "2026-01-05",
        "verdict": verdict,
        "digest": scenario_from_dict(of).digest,
    }


def verdict(of=CASTLE, suite=KEY, **fields):
    return {"suite": suite, "id": scenario_from_dict(of).id, "review": review(of=of, **fields)}


def edit(base, scenario, suite=KEY, **fields):
    name = scenario_from_dict(base or scenario).id
    return {"suite": suite, "id": name, "base": base, "scenario": scenario, **fields}


def changes(*entries, **fields):
    edits, verdicts = ([e for e in entries if ("review" in e) == kind] for kind in (False, True))
    data = {"format": "dicechess-changes", "version": 1, "edits": edits, "verdicts": verdicts}
    return json.dumps(data | fields).encode()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def merge(tmp_path):
    """Merges into a suite of the scenarios given, and sees that doing so again changes nothing."""

    def run(ours, *entries, **fields):
        path, content = write_suite(tmp_path / KEY, *ours), changes(*entries, **fields)
        Draft202012Validator(json.loads(changes_schema())).validate(json.loads(content))
        before = contents(tmp_path)
        preview = preview_changes(read_changes(content), tmp_path)
        assert contents(tmp_path) == before
        receipt = apply_changes(read_changes(content), tmp_path)
        assert receipt.to_dict() == preview.to_dict()
        after = contents(tmp_path)
        assert not apply_changes(read_changes(content), tmp_path).files
        assert contents(tmp_path) == after
        return [entry.outcome for entry in receipt.entries], load_suite(path).scenarios

    return run


def test_scenarios_and_verdicts_arrive(merge, tmp_path):
    outcomes, (castle,) = merge(
        [CASTLE | {"description": "Ours"}, UNNAMED],
        edit(CASTLE, CASTLE | {"title": "Theirs"}),
        edit(UNNAMED, None),
        edit(None, FREE_A_ROOK, "rooks.json", suiteTitle="On rooks"),
        verdict(),
        verdict(FREE_A_ROOK, "rooks.json", verdict="disputed"),
    )
    assert outcomes == ["edited", "deleted", "added", "reviewed", "reviewed"]
    assert (castle.title, castle.description, castle.review_state) == ("Theirs", "Ours", "vetted")
    new = load_suite(tmp_path / "rooks.json")
    assert (new.title, new.scenarios[0].review_state) == ("On rooks", "disputed")


def test_a_verdict_on_what_has_since_changed_arrives_as_stale(merge):
    outcomes, (now,) = merge([CASTLE | {"expectedTurnCount": 6}], verdict())
    assert (outcomes, now.review_state) == (["stale"], "stale")


def test_a_verdict_finds_the_content_that_it_judged_under_a_new_title(merge):
    outcomes, (now,) = merge([UNNAMED | {"title": "Other"}], verdict(UNNAMED))
    assert (outcomes, now.review_state) == (["reviewed"], "vetted")


def test_nothing_lands_on_a_scenario_that_is_only_alike(merge):
    alike, theirs = UNNAMED | {"expectedTurnCount": 6}, UNNAMED | {"description": "Theirs"}
    assert merge([alike], verdict(UNNAMED))[0] == ["missing"]
    outcomes, (ours, added) = merge([alike], edit(UNNAMED, theirs))
    assert (outcomes, added.description) == (["conflict"], "Theirs")
    assert ours == scenario_from_dict(alike)


def test_private_fields_that_the_site_never_showed_stay(merge, tmp_path):
    private = {"x-ticket": 7, "reviews": [review("B") | {"_seen": True}]}
    public = CASTLE | {"reviews": [review("B")]}
    entries = (
        edit(public, None),
        edit(None, public | {"title": "T"}, "new.json"),
        edit(UNNAMED, None),
    )
    assert merge([CASTLE | private, UNNAMED | {"_why": "x"}], *entries)[1] == ()
    moved = SuiteFile.open(tmp_path / "new.json").data("short")
    assert moved == moved | private | {"title": "T"}


def test_a_verdict_on_what_is_gone_is_reported(merge):
    assert merge([FREE_A_ROOK], verdict())[0] == ["missing"]


def test_a_site_built_from_another_folder_finds_its_suites(merge):
    entries = edit(None, FREE_A_ROOK, "suite.json"), verdict(suite=f"scenarios/{KEY}")
    outcomes, scenarios = merge([CASTLE], *entries)
    assert (outcomes, len(scenarios)) == (["added", "reviewed"], 2)


def test_a_conflict_keeps_both_sides_and_the_verdict_goes_with_the_senders(merge):
    ours, theirs = CASTLE | {"expectedTurnCount": 1}, CASTLE | {"expectedTurnCount": 2}
    outcomes, scenarios = merge([ours], edit(CASTLE, theirs), verdict(theirs))
    assert outcomes == ["conflict", "reviewed"]
    assert [(s.expected_turn_count, s.review_state) for s in scenarios] == [
        (1, "unreviewed"),
        (2, "vetted"),
    ]


def test_an_edit_and_a_deletion_conflict_and_the_edit_stays(merge):
    ours, theirs = CASTLE | {"title": "Ours"}, FREE_A_ROOK | {"title": "Theirs"}
    outcomes, scenarios = merge([ours], edit(CASTLE, None), edit(FREE_A_ROOK, theirs))
    assert (outcomes, [s.title for s in scenarios]) == (["conflict"] * 2, ["Ours", "Theirs"])


def test_editing_on_after_sending_is_no_conflict(merge):
    first, second = CASTLE | {"title": "First"}, CASTLE | {"title": "Second"}
    outcomes, (now,) = merge([first], edit(None, second, sent=[first]))
    assert (outcomes, now.title) == (["edited"], "Second")


def test_a_moved_scenario_takes_its_reviews_along(merge, tmp_path):
    ours = CASTLE | {"reviews": [review("B", "disputed")]}
    _, left = merge([ours, FREE_A_ROOK], edit(CASTLE, None), edit(None, CASTLE, "new.json"))
    (moved,) = load_suite(tmp_path / "new.json").scenarios
    assert (len(left), moved.review_state) == (1, "disputed")


def test_a_verdict_can_be_given_withdrawn_and_given_again(merge):
    _, (now,) = merge([CASTLE], verdict(), verdict(verdict="withdrawn"), verdict())
    assert now.review_state == "vetted"


DISPUTED = CASTLE | {"reviews": [review("B", "disputed")]}


@pytest.mark.parametrize(
    "entries",
    [
        [edit(DISPUTED, CASTLE)],
        [edit(DISPUTED, None)],
        [edit(DISPUTED, CASTLE | {"reviews": [review("B")]})],
        [edit(None, CASTLE), edit(DISPUTED, None)],
        [verdict(by="b ", verdict="withdrawn")],
        [verdict(by="B", verdict="disputed"), verdict(by="B")],
    ],
)
def test_another_reviewers_verdict_stands(merge, entries):
    _, (now,) = merge([DISPUTED], *entries, by="A")
    assert now.review_state == "disputed"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        *(
            (changes(verdict(), edit(None, CASTLE, key)), "not a path within a folder")
            for key in (
                "../a.json",
                "/a.json",
                "a/../../b.json",
                "..\\a.json",
                "C:a.json",
                ".git/a",
            )
        ),
        (changes(verdict(), edit(CASTLE, CASTLE | {"fen": "9"})), r"edits\[0\].scenario.fen"),
        (changes(verdict(), verdict(verdict="fine")), r"verdicts\[1\].review.verdict"),
        (changes(verdict(), edits=[3, {"suite": []}]), r"edits\[0\]: must be an object"),
        (changes(verdict(), reviews=[]), "reviews: is not a known field"),
        (changes(*[verdict()] * 101), "more verdicts on it than the limit"),
        (changes(verdict(), version=3), "upgrade"),
        (changes(verdict(), version=True), "version: must be a whole number"),
        (changes(verdict(), version=2), "the sender's name is missing"),
        (changes(verdict())[:-9], "not valid JSON"),
        (changes(verdict()) + b" " * MAX_CHANGES_BYTES, "larger than the limit"),
        (json.dumps([CASTLE]).encode(), "not a changes file"),
        (b"", "not a changes file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_changes_nothing(tmp_path, content, words):
    write_suite(tmp_path / "folder" / KEY, CASTLE)
    before = contents(tmp_path)
    with pytest.raises(SuiteError, match=words):
        apply_changes(read_changes(content), tmp_path / "folder")
    assert contents(tmp_path) == before


def test_nothing_is_written_through_a_link_that_leaves_the_folder(tmp_path):
    (folder := tmp_path / "folder").mkdir()
    (folder / "suite.json").symlink_to(write_suite(tmp_path / "outside.json", CASTLE))
    with pytest.raises(SuiteError, match="leaves the folder"):
        apply_changes(read_changes(changes(verdict(suite="suite.json"))), folder)


def test_a_save_that_fails_takes_the_earlier_ones_back(tmp_path):
    write_suite(tmp_path / KEY, CASTLE)
    (tmp_path / "dicechess-received").write_text("in the way of the log, which is written last")
    before = contents(tmp_path)
    with pytest.raises(SuiteError):
        apply_changes(read_changes(changes(verdict(), edit(None, UNNAMED, "a.json"))), tmp_path)
    assert contents(tmp_path) == before
