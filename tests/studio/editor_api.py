"""Asks the editor's server in this process, with no socket, as its pages would."""

import asyncio
from types import SimpleNamespace

import httpx

from dicechess_studio._folder import WatchedFolder
from dicechess_studio._server.app import create_app
from dicechess_studio._server.live import Build

LONE_PAWN = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P"


class EditorApi:
    """The catalog is left unbuilt: these tests are about the files."""

    def __init__(self, folder, home=None):
        catalog = SimpleNamespace(
            folder=WatchedFolder(folder), build=Build(), is_ready=True, wake=lambda: None
        )
        self.app = create_app(catalog, home)

    def client(self):
        transport = httpx.ASGITransport(self.app)
        return httpx.AsyncClient(transport=transport, base_url="http://localhost")

    def request(self, method, path, **options):
        async def send():
            async with self.client() as client:
                return await client.request(method, path, **options)

        return asyncio.run(send())

    def ask(self, operation, status=200, **body):
        response = self.request("POST", f"/studio/api/{operation}", json=body)
        assert response.status_code == status, response.text
        return response.json()

    def setup(self, dfen, variant="dice"):
        return self.ask("read-dfen", dfen=dfen, variant=variant)["setup"]

    def draft(self, dfen=LONE_PAWN, title="A new one", variant="dice", **answer):
        return {"title": title, "setup": self.setup(dfen, variant), "answer": answer}

    def open(self, scenario_id, suite="suite.json"):
        return self.ask("scenario", suite=suite, id=scenario_id)

    def save(self, stored, status=200, suite=None, **changes):
        draft, suite = stored["draft"] | changes, suite or stored["suite"]
        return self.ask("save", status, origin=stored, draft=draft, suite=suite)

    def review(self, stored, verdict="approved", status=200, note="", by="Test reviewer"):
        review = {"by": by, "verdict": verdict, "note": note, "digest": stored["digest"]}
        return self.ask("review", status, origin=stored, **review)
