"""The studio, as ``dicechess studio`` starts it, still answers the release's requests."""

import re
import subprocess
from contextlib import contextmanager

import httpx
import pytest

from tests.release.support import CASTLING, DICECHESS, PLAIN, furnish, keys_of, lost, recorded


@contextmanager
def serving(folder):
    words = [DICECHESS, "studio", ".", "--port", "0", "--no-browser"]
    with subprocess.Popen(words, cwd=folder, env=PLAIN, stdout=subprocess.PIPE) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline().decode())[0]
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                yield client
        finally:
            process.kill()


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with serving(furnish(tmp_path_factory.mktemp("studio"))) as client:
        yield client


def replies_of(studio):
    """Every operation, in the order of someone who writes a scenario and takes it back."""
    replies = {"edition": studio.get("/studio/api/edition").json()}

    def ask(operation, status=200, **body):
        reply = studio.post(f"/studio/api/{operation}", json=body)
        assert reply.status_code == status, (operation, reply.text)
        replies[f"{operation} {status}"] = reply.json()
        return reply.json()

    def origin(scenario):
        return {key: scenario[key] for key in ("suite", "id", "revision")}

    ask("library")
    ask("read-moves", moves=["E2-E4"])
    ask("read-dfen", 422, dfen="nonsense")
    setup = ask("read-dfen", dfen=CASTLING, variant="dice")["setup"]
    ask("position", setup=setup)
    ask("act-out", setup=setup, turn="a1a2")
    ask("advise", setup=setup)
    answer = {"expectedMoves": ["e1c1", "a1b2"]}
    draft = {"title": "New", "description": "", "tags": [], "setup": setup, "answer": answer}
    ask("compare", draft=draft)
    draft["answer"] = ask("correct", draft=draft)["answer"]
    saved = ask("save", draft=draft, newSuite="Another")
    verdict = {"by": "test-reviewer", "verdict": "approved", "note": "", "origin": origin(saved)}
    ask("review", 409, digest="0" * 16, **verdict)
    ask("review", digest=saved["digest"], **verdict)
    ask("scenario", suite=saved["suite"], id=saved["id"])
    twin = ask("twin", origin=origin(saved))
    ask("save", draft=draft | {"title": "Newer"}, suite=saved["suite"], origin=origin(saved))
    ask("delete", origin=origin(twin))
    ask("scenario", 404, suite=twin["suite"], id=twin["id"])
    return replies


def test_each_operation_keeps_the_keys_of_its_reply(studio):
    replies = replies_of(studio)
    for name, old in recorded("studio").items():
        assert lost(old, keys_of(replies[name])) == [], name


@pytest.mark.parametrize("path", ["/", "/index.html", "/studio", "/studio/", "/studio/opening"])
def test_a_page_is_still_served(studio, path):
    page = studio.get(path, follow_redirects=True)
    assert page.status_code == 200
    assert page.headers["content-type"].startswith("text/html")


def test_the_editor_is_served_its_own_files(studio):
    page = studio.get("/studio/")
    links = re.findall(r'(?:src|href)="([^"]*static/[^"]+)"', page.text)
    assert {studio.get(page.url.join(link)).status_code for link in links} == {200}


def test_a_link_to_a_card_still_leads_to_it(studio):
    query = {"suite": "reviewed.json", "id": recorded("reviewed")["scenarios"][0]["id"]}
    page = studio.get("/studio/card", params=query, follow_redirects=True)
    assert page.status_code == 200
    assert query["id"] in page.text
