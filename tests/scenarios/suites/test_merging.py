"""Two edits of a scenario or a suite merge, and a conflict loses neither."""

import json
import random
from pathlib import Path

import pytest

from dicechess_scenarios import SuiteFile, scenario_from_dict
from dicechess_scenarios._suites import merge_scenario, merge_suite
from tests.scenarios.samples import CASTLE, FREE_A_ROOK, START

PATH = Path("suite.json")


def review(by, verdict, on="2026-01-05", of=CASTLE):
    return {"by": by, "on": on, "verdict": verdict, "digest": scenario_from_dict(of).digest}


def merge(ours, theirs, base=CASTLE):
    return merge_scenario(base, base | ours, base | theirs)


def test_different_fields_and_different_items_merge():
    result = merge(
        {"title": "Ours", "tags": ["castling", "a"], "legalTurns": ["e1g1", "e1e2 h1h2"], "x": 1},
        {"description": "Theirs", "tags": ["b"], "legalTurns": ["e1g1", "h1h2 e1e2"]},
    )
    assert result.conflicts == ()
    assert (
        result.ours
        == result.theirs
        == CASTLE
        | {
            "title": "Ours",
            "description": "Theirs",
            "tags": ["a", "b"],
            "x": 1,
            "legalTurns": ["e1g1", "e1e2 h1h2", "h1h2 e1e2"],
        }
    )


def test_a_respelling_is_no_change():
    respelt = {"fen": START, "dice": "rp", "expectedMoves": "H2H4, h2h3, a2a4, a2a3"}
    result = merge(respelt, {"expectedMoves": ["a2a3"]}, FREE_A_ROOK)
    assert (result.conflicts, result.ours) == (
        (),
        FREE_A_ROOK | respelt | {"expectedMoves": ["a2a3"]},
    )


def test_both_sides_of_a_conflict_hold_all_else_and_every_review():
    approval, dispute = review("A", "approved"), review("B", "disputed")
    result = merge(
        {"title": "Ours", "reviews": [approval]},
        {"title": "Theirs", "description": "Why", "reviews": dispute},
    )
    assert result.conflicts == (("title", CASTLE["title"], "Ours", "Theirs"),)
    shared = CASTLE | {"description": "Why", "reviews": [approval, dispute]}
    assert (result.ours, result.theirs) == (
        shared | {"title": "Ours"},
        shared | {"title": "Theirs"},
    )


def test_where_positions_conflict_each_keeps_its_own_answer():
    result = merge({"fen": f"{START} P", "expectedTurnCount": 16}, {"fen": f"{START} N"})
    assert result.ours["expectedTurnCount"] == 16
    assert "expectedTurnCount" not in result.theirs


def test_changes_that_together_would_be_no_scenario_conflict():
    result = merge({"legalTurns": None}, {"illegalTurns": None}, CASTLE | {"illegalTurns": [""]})
    assert {conflict.field for conflict in result.conflicts} == {"legalTurns", "illegalTurns"}


def test_an_answer_that_a_model_added_to_is_not_a_persons():
    ours = {"legalTurns": ["e1e2 h1h2"], "answerSource": "person"}
    result = merge(ours, {"expectedTurnCount": 9}, CASTLE | {"answerSource": "model"})
    assert (result.conflicts, result.ours["answerSource"]) == ((), "model")


@pytest.mark.parametrize("verdicts", [("approved", "disputed"), ("disputed", "approved")])
def test_one_reviewers_two_verdicts_of_one_day_leave_the_dispute_standing(verdicts):
    result = merge(*({"reviews": [review("A", verdict)]} for verdict in verdicts))
    assert scenario_from_dict(result.ours).review_state == "disputed"


def test_a_withdrawal_survives_and_a_removed_review_stays_removed():
    base = CASTLE | {"reviews": [review("A", "approved")]}
    withdrawn = {"reviews": [*base["reviews"], review("A", "withdrawn")]}
    assert scenario_from_dict(merge({}, withdrawn, base).ours).review_state == "unreviewed"
    assert merge({"reviews": []}, {"title": "x"}, base).ours["reviews"] == []


BASE = """// the file's
{
    "title": "Rooks",
    "scenarios": [
        // above
        {"id": "a", "fen": "7k/8/8/8/8/8/8/K7 w - - 0 1 Q", "expectedMoves": []}, // beside
        {
            "title": "No id",
            "fen": "7k/8/8/8/8/8/8/K7 w - - 0 1 R",
            "expectedTurnCount": 0
        }
    ]
}
"""


def changed(text, *edits):
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_comments_and_layout_of_both_sides_survive(newline):
    ours = [
        ("// above", "// above, reworded"),
        ('"Rooks",', '"Rooks",\n    "description": "Ours",'),
        ('"No id",', '"No id", /* ours */'),
    ]
    theirs = [
        ("// beside", "// theirs"),
        ('"Rooks"', '"Kings"'),
        ('Count": 0', 'Count": 0,\n            "answerSource": "model"'),
        ("[]}", '[], "tags": ["x"]}'),
    ]
    texts = [
        changed(BASE, *edits).replace("\n", newline) for edits in ([], ours, theirs, ours + theirs)
    ]
    assert merge_suite(*texts[:3], PATH) == (texts[3], texts[3], ())


def test_a_comment_inside_a_scenario_that_both_changed_is_kept_above_it():
    ours, theirs = (
        changed(BASE, ("No id", "Ours")),
        changed(BASE, ('Count": 0', 'Count": 0 // why')),
    )
    assert (
        '        // why\n        {\n            "title": "Ours"'
        in merge_suite(BASE, ours, theirs, PATH).ours
    )


def test_a_new_comment_stays_although_the_other_side_removed_an_equal_one():
    added, removed = ("// beside\n", "// beside\n        // above\n"), ("        // above\n", "")
    result = merge_suite(BASE, changed(BASE, added), changed(BASE, removed), PATH)
    assert result.ours == changed(BASE, removed, added)


def test_deleting_what_the_other_side_disputed_is_a_conflict():
    disputed = CASTLE | {"reviews": [review("A", "disputed")]}
    texts = map(json.dumps, ([FREE_A_ROOK, CASTLE], [FREE_A_ROOK], [disputed]))
    result = merge_suite(*texts, PATH)
    assert (json.loads(result.ours), json.loads(result.theirs)) == ([], [disputed])
    assert [name for name, _ in result.conflicts] == ["short"]


FORMS = {
    "suite.json": lambda scenarios: json.dumps(scenarios, indent=2),
    "one-line.json": lambda scenarios: json.dumps({"scenarios": scenarios}),
    "suite.jsonl": lambda scenarios: "".join(f"{json.dumps(s)} // x\n" for s in scenarios),
    "lone.json": lambda s: json.dumps(s[0] if len(s) == 1 else s, indent=1),
}


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize("seed", range(8))
def test_edits_of_separate_things_give_what_making_them_in_turn_gives(name, seed):
    chance, ids = random.Random(seed), "abcdef"[: seed % 4 * 2 or 1]
    text = FORMS[name]([CASTLE | {"id": letter} for letter in ids])
    base, ours, theirs, both = (SuiteFile(Path(name), text.encode(), on_disk=False) for _ in "1234")
    doomed = [letter for letter in ids if chance.random() < 0.3]
    for side, field in ((ours, "title"), (theirs, "description")):
        edited = [letter for letter in ids if letter not in doomed and chance.random() < 0.6]
        for file in (side, both):
            for letter in edited:
                file.replace(letter, file.data(letter) | {field: "new"})
                file.add_review(letter, review(field, "approved"))
            file.append(FREE_A_ROOK | {"id": field})
    for letter in doomed:
        for file in (chance.choice([ours, theirs]), both):
            file.delete(letter)
    result = merge_suite(base.text, ours.text, theirs.text, Path(name))
    assert result.conflicts == ()
    assert SuiteFile(Path(name), result.ours.encode(), on_disk=False).suite == both.suite


def test_a_redacted_note_stays_redacted_and_a_removal_wins_over_it():
    secret = review("A", "disputed") | {"note": "secret"}
    base, redacted = CASTLE | {"reviews": [secret]}, secret | {"note": "-"}
    other = review("B", "approved")
    result = merge({"reviews": [secret, other]}, {"reviews": [redacted]}, base)
    assert result.ours["reviews"] == [redacted, other]
    assert merge({"reviews": [other]}, {"reviews": [redacted]}, base).ours["reviews"] == [other]


@pytest.mark.parametrize(
    "change", [{"id": "new"}, {"id": "new", "title": "New"}, {"id": "new", "expectedTurnCount": 1}]
)
def test_deleting_what_the_other_side_renamed_is_a_conflict(change):
    sides = [FREE_A_ROOK, CASTLE], [FREE_A_ROOK], [FREE_A_ROOK, CASTLE | change]
    result = merge_suite(*map(json.dumps, sides), PATH)
    assert (json.loads(result.ours), json.loads(result.theirs)) == sides[1:]
    assert result.conflicts


def test_two_rewrites_of_a_scenario_without_an_id_conflict():
    ours, theirs = (changed(BASE, ('Count": 0', f'Count": {count}')) for count in "12")
    result = merge_suite(BASE, ours, theirs, PATH)
    assert (result.ours, result.theirs, bool(result.conflicts)) == (ours, theirs, True)


def annotated(marks):
    """Three scenarios. Each mark is a reviewer or a comment, in one of the places for those."""

    def scenario(name):
        def comments(place):
            return "".join(f"/* {m} */ " for m in marks if m.startswith(name + place))

        reviews = [review(m, "approved") for m in marks if m.startswith(f"{name}-review")]
        body = json.dumps(CASTLE | {"id": name, "reviews": reviews}, indent=1)
        inside = body.replace('"fen"', comments("-inside") + '"fen"')
        return f"{comments('-above')}\n{inside}, {comments('-beside')}\n"

    top = "".join(f"// {mark}\n" for mark in marks if "-top" in mark)
    return f"{top}[\n{''.join(map(scenario, 'abc'))}]\n"


@pytest.mark.parametrize("seed", range(25))
def test_no_review_or_comment_is_lost_and_none_is_resurrected(seed):
    chance, places = random.Random(seed), ("review", "above", "inside", "beside", "top")
    marks = [f"{name}-{place}-{n}." for name in "abc" for place in places for n in range(3)]
    base = {mark for mark in marks if chance.random() < 0.4}
    ours, theirs = (base ^ set(chance.sample(marks, 12)) for _ in "12")
    result = merge_suite(*(annotated(sorted(side)) for side in (base, ours, theirs)), PATH)
    wanted = (ours & theirs) | ((ours | theirs) - base)
    assert result.conflicts == ()
    assert {mark: result.ours.count(mark) for mark in marks} == {m: m in wanted for m in marks}
