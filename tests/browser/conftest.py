"""Fixtures for tests that drive Chromium.

The browser is the one that DICECHESS_CHROMIUM names, or else the first found on PATH. Every test
that uses it is marked ``browser``. A request to another host, or an uncaught error in a page's
script, fails the test.
"""

import os
import shutil
from urllib.parse import urlsplit

import pytest

from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.running_studio import running_studio

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
UNWANTED_FEATURES = [
    # Each new window would load the address bar's own pages, at a second of CPU for each test.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("PreloadTopChromeWebUI", "InitialWebUI", "SpareRendererForSitePerProcess"),
    # Playwright relies on these being off, and this list takes the place of its own.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("HttpsUpgrades", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
]
FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # No other name or address resolves, so nothing can leave this machine.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
CHOOSE_UCI = 'try { localStorage.setItem("dicechess.notation", "uci"); } catch {}'
DESKTOP = {"width": 1280, "height": 900}


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        if {"chromium", "firefox"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")  # Playwright holds an event loop, which would upset other tests
def chromium():
    if setting := os.environ.get("DICECHESS_CHROMIUM"):
        program = shutil.which(setting)
        assert program, f"DICECHESS_CHROMIUM names {setting}, which is not a program"
    elif not (program := next(filter(None, map(shutil.which, BROWSERS)), None)):
        pytest.skip("browser tests need Chromium: put it on PATH or set DICECHESS_CHROMIUM")
    api = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")
    api.expect.set_options(timeout=15_000)
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium):
    """Opens a page in a profile of its own. Takes the options of Playwright's ``new_context``.

    Its moves are in UCI, as in the suites, unless ``uci=False`` leaves the default.
    """
    contexts, faults = [], []

    def note_if_outside(request):
        if _is_outside(request.url):
            faults.append(f"request to {request.url}")

    def open_page(uci=True, **options):
        context = chromium.new_context(**{"viewport": DESKTOP} | options)
        contexts.append(context)
        if uci:
            context.add_init_script(CHOOSE_UCI)
        context.on("requestfailed", note_if_outside)  # routing would turn the cache off
        context.on("weberror", lambda error: faults.append(f"script error: {error.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def _is_outside(url):
    return urlsplit(url).hostname not in (None, "127.0.0.1", "localhost")


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def suites(tmp_path):
    """The folder that ``studio`` serves. Override this to start with suites in it."""
    folder = tmp_path / "scenarios"
    folder.mkdir()
    return folder


@pytest.fixture
def studio(chromium, suites):
    """A real ``dicechess studio``, with its ``url`` and ``folder``."""
    with running_studio(suites) as running:
        yield running


@pytest.fixture
def file(studio):
    """The only suite of a studio that a module's tests may share: one lone pawn."""
    for leftover in studio.folder.glob("*.json"):
        leftover.unlink()
    return write_suite(studio.folder / "suite.json", lone_pawn("a"))
