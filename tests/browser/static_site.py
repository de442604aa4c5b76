"""A site built with --studio, on a plain file server and under a sub-path."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.studio.command_line import dicechess
from tests.studio.pyodide import pyodide_files

SUB_PATH = "team/rules"
STARTING_MS = 90_000  # for the engine, on a loaded machine


@dataclass
class Site:
    suites: Path
    folder: Path
    url: str = ""  # ends in a slash
    requests: list[str] = field(default_factory=list)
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
