"""The one writer of drafts, behind ``import``, ``hunt`` and ``coverage --out``."""

import pytest

from dicechess_scenarios import SuiteError, _drafts, check_scenario, load_suite
from dicechess_scenarios._drafts import check_draft_target, new_draft, save_drafts
from tests.studio.command_line import dicechess


def lone_pawn(clock=0, **expectations):
    dfen = f"4k3/8/8/8/8/8/P7/4K3 w - - {clock} 1 P"
    return new_draft(
        dfen, "dice", title="A pawn", description="", rules=["dice"], expectations=expectations
    )


@pytest.fixture
def out(tmp_path):
    return tmp_path / "new/folder/drafts.json"


def test_a_draft_passes_and_says_that_its_answers_are_the_engines(out):
    assert save_drafts(out, [lone_pawn()]) == 1
    (scenario,) = load_suite(out).scenarios
    assert check_scenario(scenario).status == "passed"
    assert (scenario.tags, scenario.answer_source) == (("dice", "draft"), "engine")


def test_a_draft_with_a_known_id_or_known_content_is_left_out(out):
    assert save_drafts(out, [lone_pawn() | {"id": "pawn"}, lone_pawn()]) == 1
    assert save_drafts(out, [lone_pawn(5) | {"id": "pawn"}]) == 0
    assert save_drafts(out, [lone_pawn(expectedTurnCount=2)]) == 1


def test_one_per_position_tells_clocks_apart_only_near_the_draw(out):
    drafts = [lone_pawn(), lone_pawn(expectedTurnCount=2), lone_pawn(96), lone_pawn(97)]
    assert save_drafts(out, drafts, one_per_position=True) == 2


def test_too_many_drafts_leave_the_suite_as_it_was(out, monkeypatch):
    monkeypatch.setattr(_drafts, "MAX_SCENARIOS", 2)
    save_drafts(out, [lone_pawn()])
    before = out.read_bytes()
    with pytest.raises(SuiteError, match=r"drafts\.json.*2 drafts would pass the limit"):
        save_drafts(out, [lone_pawn(1), lone_pawn(2)])
    assert out.read_bytes() == before


def test_checking_a_target_creates_nothing(out, tmp_path):
    check_draft_target(out)
    assert list(tmp_path.iterdir()) == []


def test_a_read_only_folder_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: False)  # root may write anywhere
    with pytest.raises(SuiteError, match="is read-only"):
        check_draft_target(tmp_path / "drafts.json")


@pytest.mark.parametrize("command", [["import", "absent.json"], ["coverage", "absent.json"]])
@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/drafts.json", "."])
def test_a_bad_target_is_refused_before_any_input_is_read(tmp_path, command, name):
    (tmp_path / "notes.txt").write_text("my notes")
    status, _, err = dicechess(*command, "--out", tmp_path / name)
    assert (status, str(tmp_path) in err, "absent.json" in err) == (2, True, False)
    assert (tmp_path / "notes.txt").read_text() == "my notes"
