"""A dispute's answers, in changes files and in git's three-way merge."""

import pytest

from dicechess_scenarios import scenario_from_dict
from dicechess_scenarios._model import threads, why_unvetted
from dicechess_scenarios._suites import merge_scenario
from tests.scenarios.changes.test_changes import edit, verdict
from tests.scenarios.changes.test_received_once import Folder
from tests.scenarios.samples import CASTLE

DAY = {"on": "2026-01-02", "digest": scenario_from_dict(CASTLE).digest}
DISPUTE = DAY | {"by": "B", "verdict": "disputed", "note": "Wrong"}
REPLY = DAY | {"by": "A", "verdict": "replied", "note": "Why?", "to": "B", "answers": DAY["on"]}
CLOSING = REPLY | {"verdict": "closed", "note": "It is right"}
AGAIN = DISPUTE | {"note": "Still wrong"}


def having(*reviews):
    return CASTLE | {"reviews": list(reviews)}


def thread_states(scenario):
    return [thread.state for thread in threads(scenario)]


@pytest.mark.parametrize("force", [False, True])
def test_a_changes_file_can_reply_but_never_close(tmp_path, force):
    (folder := Folder(tmp_path)).holds(having(DISPUTE))
    sent = [verdict() | {"review": review} for review in (REPLY, CLOSING)]
    assert folder.receives(*sent, force=force) == ["reviewed", "refused"]
    inside_an_edit = edit(having(DISPUTE), having(DISPUTE, CLOSING))
    assert folder.receives(inside_an_edit, force=force) == ["refused"]
    (scenario,) = folder.scenarios
    assert (scenario.review_state, thread_states(scenario)) == ("disputed", ["replied"])


@pytest.mark.parametrize(
    ("base", "one", "other", "state", "length"),
    [
        ([DISPUTE], [DISPUTE, REPLY], [DISPUTE, CLOSING], "closed", 3),
        ([DISPUTE], [DISPUTE, AGAIN], [DISPUTE, CLOSING], "open", 3),
        ([DISPUTE, CLOSING], [DISPUTE], [DISPUTE, CLOSING, REPLY], "replied", 2),
    ],
    ids=["two answers", "a new dispute crosses the closing", "the closing is reverted"],
)
def test_threads_merge_the_same_from_either_side(base, one, other, state, length):
    for ours, theirs in ((one, other), (other, one)):
        merged = merge_scenario(having(*base), having(*ours), having(*theirs))
        scenario = scenario_from_dict(merged.ours)
        assert not merged.conflicts
        assert (thread_states(scenario), len(scenario.reviews)) == ([state], length)


def test_require_vetted_says_that_closing_is_not_an_approval():
    assert "not an approval" in why_unvetted(scenario_from_dict(having(DISPUTE, CLOSING)))


def test_an_answer_that_names_no_dispute_is_reported():
    scenario = scenario_from_dict(having(DISPUTE, CLOSING | {"answers": "2026-01-01"}))
    assert scenario.review_state == "disputed"
    assert "has no effect" in scenario.warnings[0]
