"""An answer's credits change only when the work behind it does."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor_page import Editor, only_scenario
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import LONE_PAWN
from tests.studio.running_studio import running_studio


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    with running_studio(tmp_path_factory.mktemp("authorship")) as running:
        yield running


@pytest.mark.parametrize(
    ("source", "corrected"), [(None, False), ("person", True)], ids=["no author", "corrected"]
)
def test_marking_the_same_moves_again_changes_no_credit(page, studio, source, corrected):
    pawn = lone_pawn("a", answerSource=source, correctedAfterEngine=corrected)
    file = write_suite(studio.folder / "suite.json", pawn)
    editor = Editor(page, studio, suite="suite", id="a")
    editor.press("Remove a2a3", "Remove a2a4")
    page.reload()
    editor.click("a2", "a3", "a4")
    editor.has_marked("a2a3", "a2a4")
    editor.save("Marked again")
    saved = only_scenario(file)
    assert (saved.answer_source, saved.corrected_after_engine) == (source, corrected)


def test_a_correction_is_recorded_although_a_clock_has_changed(page, studio):
    editor = Editor(page, studio, dfen=LONE_PAWN)
    editor.press("Moves")
    editor.click("a2", "a3")
    editor.press("Compare")
    editor.says("a2a4 is left out")
    editor.press("Position")
    editor.field("Move number").fill("7")
    editor.press("Moves")
    editor.click("a2", "a4")
    expect(editor.badges).to_contain_text("by a person, corrected")
