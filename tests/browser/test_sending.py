"""Work leaves the browser by any of three ways, and is neither hidden nor lost until it has."""

import json

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from dicechess_scenarios import load_suite
from tests.browser.editor_page import PHONE, Editor, serious_violations
from tests.browser.static_site import Visitor, published
from tests.browser.test_editor_review import SCENARIOS, is_at, sign
from tests.docgen.suites import write_suite

NOTE = "“No”: *not*\N{NO-BREAK SPACE}here, Zoë"
A_MESSENGERS_BROWSER = """
    Object.defineProperty(navigator, "clipboard", {value: undefined});
    navigator.storage.persist = async () => { window.isAsked = true; };
    navigator.canShare = () => true;
    navigator.share = async ({files}) => { window.shared = await files[0].text(); };
"""


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    suites = tmp_path_factory.mktemp("suites")
    write_suite(suites / "suite.json", *SCENARIOS)
    with published(suites, tmp_path_factory.mktemp("www")) as running:
        yield running


def disputes(page, site):
    queue = Visitor(page, site, view="review", suite="suite.json", id="start")
    is_at(queue, "The start")
    queue.field("Note").fill(NOTE)
    queue.press("Dispute")
    sign(queue, "Expret")
    queue.has_unsent(1)
    return queue


def test_without_downloads_or_a_clipboard_nothing_is_claimed_and_there_is_a_way(new_page, site):
    page = new_page(accept_downloads=False, **PHONE)
    page.add_init_script(A_MESSENGERS_BROWSER)
    queue = disputes(page, site)
    assert page.evaluate("window.isAsked")
    expect(page.get_by_role("contentinfo")).to_contain_text("Safari clears unsent work")
    queue.press("Send my changes", "Share")
    expect(queue.dialog).to_contain_text("Handed to the app")
    queue.press("Copy as text")
    box = queue.field("Your changes as text")
    assert json.loads(box.input_value()) == json.loads(page.evaluate("window.shared"))
    assert serious_violations(page) == []
    sizes = "fields => fields.map(field => parseFloat(getComputedStyle(field).fontSize))"
    assert min(page.locator("textarea, select").evaluate_all(sizes)) >= 16  # or iOS zooms in
    queue.press("Close")
    page.reload()
    queue.has_unsent(1)
    queue.press("Send my changes", "I have sent it")
    expect(queue.bar).to_contain_text("1 change marked as sent")
    page.set_viewport_size({"width": 320, "height": 640})
    box = queue.button("Send my changes").bounding_box()
    assert box["x"] + box["width"] <= 320


def test_text_under_a_corrected_name_is_pasted_into_the_studio(new_page, site, studio):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    queue = disputes(page, site)
    queue.press("Reviewing as Expret")
    sign(queue, "Expert")
    expect(page.locator(".progress")).to_contain_text("1 of 4 judged")
    queue.press("Send my changes", "Copy as text")
    expect(queue.dialog).to_contain_text("Copied")
    text = page.evaluate("navigator.clipboard.readText()")

    file = write_suite(studio.folder / "suite.json", *SCENARIOS)
    editor = Editor(page, studio, view="review")
    editor.press("Paste changes…")
    box = editor.field("The message with the changes in it")
    box.fill(text[:-20])
    editor.press("Continue")
    expect(editor.dialog.get_by_role("alert")).to_be_visible()
    box.fill("Here you are:\n> " + text.replace("\n", "\n> ").replace('"', "”"))
    editor.press("Continue", "Merge")
    expect(editor.dialog.get_by_role("link", name="Answer the disputes")).to_be_visible()
    (review,) = load_suite(file).scenarios[1].reviews
    assert (review.by, review.note) == ("Expert", NOTE)


def test_offline_the_queue_says_why_it_waits(page, site):
    queue = Visitor(page, site, view="review", suite="suite.json", id="start")
    is_at(queue, "The start")
    page.context.set_offline(True)
    queue.keys("p")
    expect(page.get_by_text("You are offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".workbench")).to_have_attribute("aria-busy", "false")


def test_discarding_a_new_scenario_takes_its_verdict(page, site):
    editor = Visitor(page, site, suite="suite.json", id="start")
    editor.waits_for_the_engine()
    editor.press("Mirror twin", "Save scenario")
    editor.has_unsent(1)
    page.goto(f"{page.url}&view=review")
    editor.approves("Expert")
    page.on("dialog", lambda question: question.accept())
    editor.press("2 changes not sent yet")
    editor.button("Discard").first.click()
    expect(editor.dialog).to_contain_text("There are none")


def test_correcting_what_one_disputed_is_not_announced_as_an_answer(page, site):
    disputes(page, site)
    editor = Visitor(page, site, suite="suite.json", id="start")
    editor.waits_for_the_engine()
    editor.click("h2", "h4")
    editor.press("Save changes")
    editor.has_unsent(2)
    queue = Visitor(page, site, view="review")
    queue.says("It has changed since your dispute")
    expect(queue.bar).not_to_contain_text("answered")


def test_verdicts_follow_a_suite_that_is_moved(page, suites, tmp_path):
    file = write_suite(suites / "suite.json", *SCENARIOS)
    with published(suites, tmp_path / "www") as site:
        disputes(page, site)
        file.rename(suites / "moved.json")
        site.build()
        queue = Visitor(page, site, view="review", suite="moved.json", id="start")
        queue.says("You disputed this")
        expect(page.locator(".progress")).to_contain_text("1 of 4 judged")


@pytest.mark.parametrize(
    ("scheme", "surface"), [("light", "rgb(255, 255, 255)"), ("dark", "rgb(28, 35, 33)")]
)
def test_a_dialog_is_opaque_in_a_browser_without_light_dark(new_page, site, scheme, surface):
    page = new_page(color_scheme=scheme)
    theme = (site.folder / "static/theme.css").read_text().replace("light-dark(", "unknown(")
    page.route("**/theme.css*", lambda route: route.fulfill(body=theme, content_type="text/css"))
    queue = Visitor(page, site, view="review")
    queue.press("Give your name")
    expect(queue.dialog).to_have_css("background-color", surface)
