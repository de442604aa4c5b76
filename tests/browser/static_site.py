"""A site built with --studio, on a plain file server and under a sub-path."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.editor_page import Editor
from tests.studio.command_line import dicechess
from tests.studio.pyodide import pyodide_files

SUB_PATH = "team/rules"
STARTING_MS = 90_000  # for the engine, on a loaded machine
SCRIPTS = """document.querySelector("[src$='/main.js']").src.replace("/main.js", "")"""
OPERATE = f"""async ([operation, body]) =>
    (await import({SCRIPTS} + "/backend/api.js")).ask(operation, body)"""


@dataclass
class Site:
    suites: Path
    folder: Path
    url: str = ""  # ends in a slash
    requests: list[str] = field(default_factory=list)
    cache_control: str = ""
    gate: threading.Event = field(default_factory=threading.Event)  # the runtime waits for it

    def build(self):
        pyodide_files()
        options = ["--out", self.folder, "--studio", "--send-to", "rules@example.org"]
        outcome = dicechess("build", self.suites, *options)
        assert outcome.status == 0, outcome.err

    def runtime_requests(self):
        return [path for path in self.requests if "pyodide" in path or path.endswith(".zip")]


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.site.requests.append(self.path)
        if "/pyodide/" in self.path:
            self.server.site.gate.wait()
        del self.headers["If-Modified-Since"]  # a test may build twice within its one second
        super().do_GET()

    def end_headers(self):
        if self.server.site.cache_control:
            self.send_header("Cache-Control", self.server.site.cache_control)
        super().end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def published(suites, root):
    site = Site(suites, root / SUB_PATH)
    site.build()
    site.gate.set()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=root)) as server:
        server.site = site
        server.handle_error = lambda *arguments: None  # a page may close during a download
        site.url = f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield site
        finally:
            site.gate.set()
            server.shutdown()


class Visitor(Editor):
    """Any page of a static studio."""

    def __init__(self, page, site, **address):
        super().__init__(page, site, **address)
        self.bar = page.get_by_role("complementary", name="This browser")

    def waits_for_the_engine(self, phase="ready"):
        status = self.page.locator(".status-bar")
        expect(status).to_have_attribute("data-engine", phase, timeout=STARTING_MS)

    def has_unsent(self, count):
        expect(self.bar).to_contain_text(f"{count} change{'s' * (count != 1)} not sent yet")

    def approves(self, name=None):
        expect(self.page.locator(".panel h2")).not_to_be_empty()
        self.page.get_by_role("button", name="Approve").click()
        if name:
            self.field("Your name").fill(name)
            self.press("Continue")
        expect(self.notice).to_contain_text("Approved")

    def sends(self, folder):
        with self.page.expect_download() as download:
            self.press("Send my changes")
            if self.page.get_by_role("dialog", name="Who is sending?").is_visible():
                self.field("Your name").fill("Test sender")
                self.press("Continue")
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        self.press("I have sent it")
        return path
