"""The review queue takes an expert through the rulebook, both served and on a static site."""

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from tests.browser.editor_page import Editor, serious_violations
from tests.browser.static_site import published
from tests.docgen.suites import FREE_A_ROOK, lone_pawn, write_suite
from tests.studio.running_studio import running_studio

RULES = """\
## Dice

[Spend `<b>all</b>` dice.](scenario:free-a-rook)

## Pawns

[A pawn steps ahead.](scenario:cited,free-a-rook)
"""


@pytest.fixture(params=["served", "static"])
def studio(request, chromium, tmp_path):
    folder = tmp_path / "project"
    write_suite(folder / "suite.json", lone_pawn("uncited"), lone_pawn("cited"), FREE_A_ROOK)
    (folder / "rules.md").write_text(RULES)
    is_served = request.param == "served"
    with running_studio(folder) if is_served else published(folder, tmp_path / "www") as running:
        yield running


def test_each_statement_stands_above_its_board_and_counts_once_vetted(page, studio):
    queue = Editor(page, studio, view="review")
    statement, progress = page.locator(".statement"), page.locator(".progress")
    expect(statement).to_have_text("DiceSpend <b>all</b> dice.")
    expect(page.locator(".panel li").last).to_have_text("A pawn steps ahead.")
    expect(progress).to_contain_text("0 of 2 statements vetted")
    assert statement.bounding_box()["y"] < page.locator("[data-square=a8]").bounding_box()["y"]
    assert serious_violations(page) == []

    queue.keys("a")
    queue.field("Your name").fill("Test reviewer")
    queue.keys("Enter")
    expect(page.locator(".panel h2")).to_have_text("Pawn cited")
    expect(statement).to_contain_text("A pawn steps ahead.")
    expect(progress).to_contain_text("1 of 2 statements vetted")

    page.reload()
    expect(page.locator(".panel h2")).to_have_text("Pawn cited")
    queue.keys("a")
    expect(page.locator(".panel h2")).to_have_text("Pawn uncited")
    expect(statement).to_be_hidden()
    expect(progress).to_contain_text("2 of 2 statements vetted")
