"""The studio on a static site: a plain file server, a sub-path, and Python in a worker."""

import json
import subprocess
import sys

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from dicechess_scenarios import SuiteFile, load_suite
from tests.browser.editor_page import PHONE, serious_violations
from tests.browser.static_site import OPERATE, STARTING_MS, Visitor, published
from tests.docgen.suites import FREE_A_ROOK, MARKUP, lone_pawn, write_suite
from tests.studio.command_line import dicechess

NINE_QUEENS = "3Q4/1Q4Q1/4Q3/2Q5/Q4Q2/3Q4/1Q6/7K w - - 0 1 QQQ"
WASM = "studio/pyodide/*/pyodide.asm.wasm"


@pytest.fixture
def site(chromium, suites, tmp_path):
    write_suite(suites / "rules/maximum.json", FREE_A_ROOK)
    write_suite(suites / "pawns.json", lone_pawn("a"))
    with published(suites, tmp_path / "www") as site:
        yield site


def states(path):
    return [scenario.review_state for scenario in load_suite(path).scenarios]


def test_a_question_a_scenario_and_a_verdict_travel_from_a_phone_into_the_suites(
    site, new_page, tmp_path
):
    page = new_page(**PHONE)
    page.goto(f"{site.url}suites/maximum.html")
    assert not [path for path in site.requests if "/studio/" in path]

    # The board takes a move before the runtime has arrived.
    site.gate.clear()
    page.locator(".dc-card").get_by_role("link", name="Ask the rules").click()
    for square in ("e2", "e4"):
        page.locator(f"[data-square={square}]").tap()
    expect(page.locator(".dc-mark")).to_have_count(1)
    expect(page.get_by_role("progressbar")).to_be_visible()
    site.gate.set()
    expect(page.locator(".verdict")).to_have_text("e2e4 is not legal", timeout=STARTING_MS)
    expect(page.locator(".reason")).to_contain_text("can spend only 1 of 2 dice")
    nearest = page.locator(".nearest a").first
    expect(nearest).to_have_text(FREE_A_ROOK["title"])
    assert page.request.get(nearest.evaluate("link => link.href")).ok
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    fetched = site.runtime_requests()

    editor = Visitor(page, site, dfen="4k3/8/8/8/8/8/7P/4K3 w - - 0 1 P")
    editor.press("Moves")
    editor.click("h2", "h3", "h4")
    editor.has_marked("h2h3", "h2h4")
    editor.waits_for_the_engine()
    editor.press("Save")
    editor.field("Title").fill(MARKUP)
    editor.press("Save scenario")
    editor.has_unsent(1)
    assert site.runtime_requests() == fetched

    queue = Visitor(page, site, view="review", suite="rules/maximum.json", id="free-a-rook")
    queue.has_unsent(1)
    queue.approves(name="Test reviewer")
    queue.has_unsent(2)
    file = queue.sends(tmp_path)
    expect(queue.bar).not_to_contain_text("not sent yet")
    queue.press("Send my changes")
    expect(queue.dialog.get_by_role("link")).to_have_text("rules@example.org")

    vetted = site.suites / "rules/maximum.json"
    assert dicechess("check", vetted, "--require-vetted").status == 1
    assert dicechess("merge", file, site.suites).status == 0
    assert dicechess("check", vetted, "--require-vetted").status == 0
    [authored] = load_suite(site.suites / "my_scenarios.json").scenarios
    assert (authored.title, authored.answer_source) == (MARKUP, "person")
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", "my_scenarios.json"]
    ran = subprocess.run(command, cwd=site.suites, capture_output=True, text=True, check=True)
    assert f"{authored.id}] PASSED" in ran.stdout

    # A newer build has those two, and leaves alone the one that was made meanwhile.
    queue = Visitor(page, site, view="review", suite="pawns.json", id="a")
    queue.approves()
    site.build()
    page.reload()
    expect(queue.bar).to_contain_text("The maintainer has received 2 changes")
    queue.has_unsent(1)
    queue.press("1 change not sent yet")
    expect(queue.dialog.get_by_role("listitem")).to_contain_text(["Pawn a"])
    Visitor(page, site).waits_for_the_engine()
    assert [path for path in site.runtime_requests() if "pyodide" in path] == [
        path for path in fetched if "pyodide" in path
    ]


def test_the_queue_needs_no_runtime_and_tabs_share_their_verdicts(site, page, tmp_path):
    first = Visitor(page, site, view="review", suite="pawns.json", id="a")
    second = Visitor(
        page.context.new_page(), site, view="review", suite="rules/maximum.json", id="free-a-rook"
    )
    second.keys("r")
    expect(second.page.get_by_role("group", name="Replay")).to_be_visible()
    second.approves(name="Test reviewer")
    first.has_unsent(1)
    first.approves()
    second.has_unsent(2)
    first.press("Undo")
    second.has_unsent(1)

    first.field("Note").fill(MARKUP)
    page.get_by_role("button", name="Dispute").click()
    first.has_unsent(2)
    page.reload()
    first.has_unsent(2)
    expect(page.get_by_role("heading", name="Nothing left to review")).to_be_visible()
    assert serious_violations(page) == []
    assert dicechess("merge", first.sends(tmp_path), site.suites).status == 0
    assert states(site.suites / "pawns.json") == ["disputed"]
    assert states(site.suites / "rules/maximum.json") == ["vetted"]

    # A verdict that has been sent is taken back by the next file.
    first.keys("u")
    first.has_unsent(1)
    assert dicechess("merge", first.sends(tmp_path), site.suites).status == 0
    assert "unreviewed" in states(site.suites / "pawns.json") + states(
        site.suites / "rules/maximum.json"
    )
    assert site.runtime_requests() == []


def test_edits_made_after_sending_and_on_an_older_build_merge_cleanly(site, page, tmp_path):
    def operate(operation, **body):
        return page.evaluate(OPERATE, [operation, body])

    def save(stored, suite=None, **changes):
        draft, suite = stored["draft"] | changes, suite or stored["suite"]
        return operate("save", origin=stored, draft=draft, suite=suite)

    def send():
        outcome = dicechess("merge", editor.sends(tmp_path), site.suites)
        assert outcome.status == 0, outcome

    editor = Visitor(page, site, suite="pawns", id="a")
    editor.waits_for_the_engine()
    pawn = save(operate("scenario", suite="pawns", id="a"), title="First")
    rook = operate("scenario", suite="maximum", id="free-a-rook")
    operate("review", origin=rook, digest=rook["digest"], by="Test reviewer", verdict="approved")
    assert save(rook, "pawns.json")["reviewState"] == "vetted"
    mirror = operate("save", **operate("mirror", **pawn), suite=pawn["suite"])
    operate("delete", origin=mirror)
    editor.has_unsent(4)  # the title, both ends of the move, and the verdict
    send()
    save(pawn, title="Second")
    editor.has_unsent(1)

    file = SuiteFile.open(site.suites / "pawns.json")
    file.replace("a", file.data("a") | {"description": "From the maintainer"})
    file.save()
    site.build()
    page.reload()
    editor.waits_for_the_engine()
    expect(page.locator("h1")).to_have_text("Second")
    draft = operate("scenario", suite="pawns", id="a")["draft"]
    assert (draft["title"], draft["description"]) == ("Second", "From the maintainer")
    send()
    expect(editor.bar).to_contain_text("1 change marked as sent")
    stored = load_suite(site.suites / "pawns.json").scenarios
    assert [(s.title, s.review_state) for s in stored] == [
        ("Second", "unreviewed"),
        (FREE_A_ROOK["title"], "vetted"),
    ]


def test_a_missing_or_damaged_runtime_is_named_and_a_huge_position_can_be_stopped(site, page):
    [wasm] = site.folder.glob(WASM)
    whole = wasm.read_bytes()
    wasm.unlink()
    ask = Visitor(page, site, view="ask", dfen=NINE_QUEENS, turn="d8d7 d7d8 d8d7")
    alert = ask.bar.get_by_role("alert")
    expect(alert).to_contain_text("pyodide.asm.wasm is missing from the site (404)")
    wasm.write_bytes(whole[:-1] + b"?")
    ask.press("Try again")
    expect(alert).to_contain_text("pyodide.asm.wasm is damaged")
    wasm.write_bytes(whole)
    ask.press("Try again")
    expect(page.locator(".verdict")).to_contain_text("is legal", timeout=STARTING_MS)

    page.get_by_role("link", name="Make this a scenario").click()
    ask.press("Turns")
    page.get_by_text("Perft and capture odds").click()
    ask.field("Number of legal turns, if you have counted them").fill("1")
    ask.field("Depth 2").fill("1")
    ask.press("Compare")
    ask.waits_for_the_engine("busy")
    page.get_by_role("link", name="Ask", exact=True).click()  # which stops it too
    expect(page.locator(".status-bar")).not_to_have_attribute("data-engine", "busy")
    page.go_back()
    ask.waits_for_the_engine("busy")
    ask.press("Position")
    ask.press("Stop")
    ask.waits_for_the_engine()
    ask.press("Clear board")
    expect(ask.dfen).to_have_value("8/8/8/8/8/8/8/8 w - - 0 1 QQQ")


FILL_STORAGE = """
    for (let size = 1 << 22, n = 0; size; n++)
      try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size >>= 1; }
"""
BLOCK_STORAGE = """
    Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied", "SecurityError"); },
    });
"""
DAMAGE_STORAGE = """localStorage.setItem("dicechess.changes /team/rules/", '{"version": 1, "ed');"""


@pytest.mark.parametrize(
    ("script", "words"),
    [(FILL_STORAGE, "is full"), (BLOCK_STORAGE, "is blocked"), (DAMAGE_STORAGE, "cannot be read")],
    ids=["full", "blocked", "damaged"],
)
def test_useless_storage_is_reported_at_once_and_changes_can_still_be_sent(
    site, page, tmp_path, script, words
):
    page.add_init_script(script)
    queue = Visitor(page, site, view="review")
    expect(queue.bar.get_by_role("alert")).to_contain_text(words)
    queue.approves(name="Test reviewer")
    queue.has_unsent(1)
    leaving = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert page.evaluate(leaving)
    assert len(json.loads(queue.sends(tmp_path).read_bytes())["verdicts"]) == 1
    assert not page.evaluate(leaving)


def test_from_disk_the_page_says_why_and_leads_to_the_catalog(site, page):
    page.goto((site.folder / "suites/maximum.html").as_uri())
    page.locator(".dc-card").get_by_role("link", name="Ask the rules").click()
    expect(page.get_by_role("heading", name="The studio cannot run from disk")).to_be_visible()
    page.get_by_role("link", name="catalog", exact=True).click()
    expect(page.get_by_role("link", name="Learn the rules")).to_be_visible()
