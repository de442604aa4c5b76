"""A static studio starts Python seldom and quickly, and always gets it right."""

import json
import re
from urllib.parse import urlsplit

import pytest

pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")

from playwright.sync_api import expect

from dicechess_docgen._pages import static_digest
from dicechess_studio._static_site import files
from tests.browser.static_site import OPERATE, SCRIPTS, STARTING_MS, SUB_PATH, Visitor, published
from tests.docgen.suites import FREE_A_ROOK, lone_pawn, write_suite

LONE_ROOK = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 R"
# Harms every file of a store, as a failing disk might.
HARM = """async ([name, change]) => {
    const done = (request) => new Promise((end) => (request.onsuccess = () => end(request.result)));
    const database = await done(indexedDB.open(name));
    const files = () => database.transaction("files", "readwrite").objectStore("files");
    for (const key of await done(files().getAllKeys())) {
        const kept = await done(files().get(key));
        const bytes = new Uint8Array(await kept.blob.arrayBuffer());
        if (change === "damaged") bytes[bytes.length >> 1] ^= 1;
        const blob = new Blob([change === "cut short" ? bytes.subarray(0, 1001) : bytes]);
        await done(files().put({ ...kept, blob }, key));
    }
}"""
# Runs `change` on the kept snapshot, and keeps that again. A snapshot that is saved loses the mark.
WITH_SNAPSHOT = """async (change) => {
    const folder = SCRIPTS + "/backend/standalone";
    const name = `dicechess snapshot ${new URL(".", location).pathname}`;
    const store = (await import(`${folder}/file-store.js`)).fileStore(name);
    const snapshots = (await import(`${folder}/snapshots.js`)).snapshotStore(store);
    const MARK = "/home/pyodide/mark";
    const { maker, snapshot } = await snapshots.load();
    const isMarked = snapshot.some(([{ path }]) => path === MARK);
    if (change === "refused") snapshot[0][1][0] ^= 1;
    await snapshots.save(maker, [...snapshot, [{ path: MARK }, new Uint8Array(1)]]);
    if (["damaged", "cut short"].includes(change)) await (HARM)([name, change]);
    await store.keys();
    return isMarked;
}""".replace("HARM", HARM).replace("SCRIPTS", SCRIPTS)


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("start")
    write_suite(folder / "scenarios/maximum.json", FREE_A_ROOK)
    with published(folder / "scenarios", folder / "www") as site:
        yield site


def test_a_snapshot_is_used_only_while_it_is_whole_and_of_this_code(site, page):
    def restores(after):
        page.evaluate(WITH_SNAPSHOT, after)
        page.reload()
        expect(page.locator(".verdict")).to_have_text("a1a8 is legal", timeout=STARTING_MS)
        return page.evaluate(WITH_SNAPSHOT, "nothing")

    def random_starts():
        return [page.evaluate(OPERATE, ["chess960-start", {}])["number"] for _ in range(4)]

    Visitor(page, site, view="ask", dfen=LONE_ROOK, turn="a1a8").waits_for_the_engine()
    assert restores(after="nothing")
    drawn = random_starts()

    write_suite(site.suites / "pawns.json", lone_pawn("a"))
    site.build()
    assert restores(after="nothing")
    expect(page.locator(".nearest")).to_contain_text("Pawn a")
    assert random_starts() != drawn

    for harm in ("damaged", "cut short", "refused"):
        assert not restores(after=harm)

    manifest = site.folder / "studio/site.txt"
    described = json.loads(manifest.read_bytes())
    described["downloads"]["more code"] = described["downloads"]["suites"]
    manifest.write_text(json.dumps(described))
    assert not restores(after="nothing")


def test_a_stored_file_is_fetched_again_only_if_it_is_damaged(site, page):
    def fetched_on_reload():
        site.requests.clear()
        page.reload()
        expect(page.locator(".verdict")).to_have_text("a1a8 is legal", timeout=STARTING_MS)
        return set(site.runtime_requests())

    tools = page.context.new_cdp_session(page)
    Visitor(page, site, view="ask", dfen=LONE_ROOK, turn="a1a8").waits_for_the_engine()
    tools.send("Network.clearBrowserCache")
    assert not fetched_on_reload()
    page.evaluate(HARM, [f"dicechess /{SUB_PATH}/studio/", "damaged"])
    assert len(fetched_on_reload()) == 7


def test_a_reload_after_an_upgrade_runs_no_cached_script(tmp_path, page, monkeypatch):
    write_suite(tmp_path / "suites/suite.json", lone_pawn("a"))
    sources = files.static_files()
    upgraded = tmp_path / "api.js"
    upgraded.write_bytes(sources["backend/api.js"].read_bytes() + b"globalThis.isUpgraded = true;")
    with published(tmp_path / "suites", tmp_path / "www") as site:
        site.cache_control = "max-age=600"  # as on GitHub Pages
        Visitor(page, site, view="review").approves("Test reviewer")
        monkeypatch.setattr(files, "static_files", lambda: sources | {"backend/api.js": upgraded})
        site.build()
        page.reload()
        assert page.evaluate("globalThis.isUpgraded")
        page.goto(f"{site.url}suites/suite.html")
        expect(page.get_by_role("button", name="UCI").first).to_be_attached()
    catalogs = [path for path in site.requests if re.search(r"rules/static/\w+\.js", path)]
    assert {urlsplit(path).query for path in catalogs} == {static_digest()}


def test_the_three_pages_share_one_python_and_keep_their_history_and_drafts(site, page):
    def follow(name):
        page.get_by_role("link", name=name, exact=True).click()

    def window_listeners():
        tools = page.context.new_cdp_session(page)
        window = tools.send("Runtime.evaluate", {"expression": "window"})["result"]["objectId"]
        found = tools.send("DOMDebugger.getEventListeners", {"objectId": window})["listeners"]
        return sorted(listener["type"] for listener in found)

    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    studio = Visitor(page, site, view="ask", dfen=LONE_ROOK, turn="a1a8")
    expect(page.locator(".verdict")).to_have_text("a1a8 is legal", timeout=STARTING_MS)
    follow("Editor")
    studio.field("DFEN").fill("4k3/8/8/8/8/8/7P/4K3 w - - 0 1 P")
    studio.press("Moves")
    studio.click("h2", "h3")
    studio.has_marked("h2h3")
    listeners = window_listeners()

    follow("Review")
    expect(page.locator(".masthead [aria-current]")).to_have_text("Review")
    expect(page.locator(".panel h2")).not_to_be_empty()
    studio.keys("Control+z")  # which the editor, now left, must not hear
    page.go_back()
    studio.has_marked("h2h3")
    studio.keys("a")  # nor may the queue take this for an approval
    page.go_back()
    expect(page.get_by_role("button", name="Clear board")).to_be_visible()
    page.go_back()
    expect(page.locator(".verdict")).to_have_text("a1a8 is legal")
    page.go_forward()
    expect(studio.dfen).to_have_value("4k3/8/8/8/8/8/7P/4K3 w - - 0 1 P")

    follow("Ask")
    expect(page.get_by_role("heading", name="Ask the rules")).to_be_visible()
    follow("Editor")
    studio.press("Moves")
    studio.has_marked("h2h3")
    expect(studio.dialog).to_have_count(0)
    expect(studio.bar).not_to_contain_text("not sent yet")
    assert len(workers) == 1
    assert window_listeners() == listeners


def test_a_cards_position_is_answered_at_once_and_a_slow_start_is_never_ended(site, page):
    def answer():
        return page.locator(".legal-moves, .forbidden-moves").all_inner_texts()

    page.clock.install()
    page.goto(f"{site.url}suites/maximum.html")
    site.gate.clear()
    try:
        page.locator(".dc-card").get_by_role("link", name="Ask the rules").click()
        expect(page.locator(".forbidden-moves").first).to_be_visible()
        built = answer()
        alert = page.get_by_role("complementary").get_by_role("alert")
        expect(page.locator(".status-bar")).to_have_attribute("data-engine", "fetching")
        page.wait_for_timeout(500)  # for the files that the gate does not hold
        page.clock.fast_forward("03:00")
        expect(alert).to_contain_text("still trying")
    finally:
        site.gate.set()
    expect(page.locator(".nearest")).to_contain_text("this position", timeout=STARTING_MS)
    expect(alert).to_have_count(0)

    page.goto(f"{page.url}&turn=e2e4")  # a turn takes the question to the engine
    expect(page.locator(".verdict")).to_have_text("e2e4 is not legal", timeout=STARTING_MS)
    page.get_by_role("button", name="Start again").click()
    expect(page.locator(".verdict")).to_have_count(0)
    assert answer() == built


@pytest.mark.parametrize("view", ["ask", "editor", "review", "disputes"])
def test_a_view_lists_just_the_modules_that_it_runs(site, page, view):
    """Any other is either found a round trip late, or fetched for nothing."""
    tools = page.context.new_cdp_session(page)
    tools.send("Profiler.enable")
    tools.send("Profiler.startPreciseCoverage")
    page.goto(f"{site.url}studio/?view={view}")
    expect(page.locator("main h1:visible, main .workbench").first).to_be_visible()
    run = {script["url"] for script in tools.send("Profiler.takePreciseCoverage")["result"]}
    listed = page.evaluate(
        "[...document.querySelectorAll('[rel=modulepreload], script')].map(e => e.href ?? e.src)"
    )
    assert {url for url in run if urlsplit(url).path.endswith(".js")} == set(listed)
