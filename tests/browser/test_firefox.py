"""The main flows in Firefox: reviewing, sending, answering, asking and writing."""

import shutil

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")
pytest.importorskip("marionette_driver", reason="the Firefox tests need marionette-driver")

from dicechess_scenarios import load_suite, load_suites
from tests.browser.firefox import running_firefox
from tests.browser.static_site import published
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.command_line import dicechess
from tests.studio.running_studio import running_studio

DFEN = "4k3/8/8/8/8/8/7P/4K3 w - - 0 1 P"


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("this test needs Firefox on PATH")
    with running_firefox(program, tmp_path) as running:
        yield running


def test_two_rounds_between_a_published_site_and_the_studio(firefox, suites, tmp_path):
    file = write_suite(suites / "pawns.json", lone_pawn("a"))
    with published(suites, tmp_path / "www") as site, running_studio(suites) as studio:
        firefox.opens(site, view="review")
        firefox.says("legal first move")
        firefox.types("Note", "No double step")
        firefox.press("Dispute")
        firefox.types("Your name", "Expert")
        firefox.press("Continue")
        firefox.says("1 change not sent yet")
        sent = firefox.sends()

        firefox.opens(studio, view="disputes")
        firefox.press("Paste changes…")
        firefox.pastes(sent.read_text())
        firefox.press("Continue", "Merge", "Close")
        firefox.types("Answer to Expert", "Pawns keep it")
        firefox.press("Keep it and close the dispute")
        firefox.types("Your name", "Maintainer")
        firefox.press("Continue")
        firefox.says("closed, and the scenario kept")

        site.build()
        firefox.opens(site, view="review")
        firefox.says("1 dispute of yours has been answered")
        firefox.says("Pawns keep it")
        firefox.press("Accept")
        firefox.says("Nothing left to review")

        firefox.opens(site, view="ask", dfen=DFEN, turn="h2h5")
        firefox.says("is not legal")
        firefox.opens(site, dfen=DFEN)
        firefox.find('//*[@data-engine = "ready"]')
        firefox.press("Moves")
        firefox.click("h2", "h4")
        firefox.says("1 move marked")
        firefox.click("h2", "h3")
        firefox.says("2 moves marked")
        firefox.press("Save")
        firefox.types("Title", "A rook's pawn")
        firefox.press("Save scenario")
        firefox.says("2 changes not sent yet")
        assert dicechess("merge", firefox.sends(), suites).status == 0
    assert load_suite(file).scenarios[0].review_state == "vetted"
    moves = {s.title: s.expected_moves for t in load_suites([suites]).suites for s in t.scenarios}
    assert moves["A rook's pawn"] == ("h2h3", "h2h4")
