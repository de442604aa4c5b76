"""Nobody else gets in, and nothing outside the folder is touched."""

import json
import re
from pathlib import Path

import pytest

from dicechess_studio._editor.operations import CHANGES, QUESTIONS
from dicechess_studio._server import app as _app
from dicechess_studio._server.guard import MAX_BODY_BYTES
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import EditorApi

AS_JSON = {"content-type": "application/json"}


@pytest.fixture
def folder(tmp_path):
    return write_suite(tmp_path / "served/suite.json", lone_pawn("a")).parent


@pytest.fixture
def api(folder):
    return EditorApi(folder)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "http://localhost"}, 200),
        ({"origin": "http://elsewhere.invalid"}, 403),
        ({"origin": "http://localhost:9999"}, 403),
        ({"origin": "null"}, 403),
        ({"host": "elsewhere.invalid", "origin": "http://elsewhere.invalid"}, 400),
        ({"host": "localhost.elsewhere.invalid"}, 400),
        ({"content-type": "text/plain"}, 415),
    ],
)
def test_only_the_studios_own_pages_may_change_a_file(api, headers, status):
    body = json.dumps({"origin": api.open("a")})
    response = api.request("POST", "/studio/api/delete", content=body, headers=AS_JSON | headers)
    assert response.status_code == status
    assert bool(api.ask("library")["scenarios"]) == (status != 200)


def test_an_oversized_body_is_refused_even_if_it_gives_no_length(api):
    async def chunks():
        for _ in range(3):
            yield b" " * (MAX_BODY_BYTES // 2)

    response = api.request("POST", "/studio/api/save", content=chunks(), headers=AS_JSON)
    assert response.status_code == 413


def test_no_suite_name_leads_out_of_the_folder(api, folder, tmp_path):
    outside = write_suite(tmp_path / "outside/other.json", lone_pawn("secret"))
    before = outside.read_bytes()
    (folder / "link.json").symlink_to(outside)
    (folder / "linked").symlink_to(outside.parent)
    draft = api.draft(expectedMoves=["a2a3"])
    for suite in ("../outside/other.json", str(outside), "link.json", "linked/other.json"):
        api.ask("scenario", 404, suite=suite, id="secret")
        api.ask("save", 404, draft=draft, suite=suite)
    assert api.ask("save", draft=draft, newSuite="../outside/x")["suite"] == "outside_x.json"
    assert api.ask("save", draft=draft, newSuite="link")["suite"] == "link_2.json"
    assert "link that leaves the folder" in api.ask("library")["problems"][0]
    assert (outside.read_bytes(), list(outside.parent.iterdir())) == (before, [outside])
    assert api.request("GET", "/studio/static/%2e%2e/_app.py").status_code == 404


@pytest.mark.parametrize("operation", [*QUESTIONS, *CHANGES])
def test_a_malformed_request_never_raises(api, operation):
    stored = api.open("a")
    draft, setup = stored["draft"], stored["draft"]["setup"]
    sound = stored | {"origin": stored, "setup": setup, "turn": "a2a3", "moves": [], "only": {}}
    bodies = ["", "[]", "[" * 100_000]
    for odd in (None, -1, "\ud83d\0", [[]], {"z9": {}}):
        bodies += [json.dumps(dict.fromkeys(sound, odd))]
        for name in setup:
            broken = setup | {name: odd}
            bodies += [json.dumps(sound | {"setup": broken, "draft": draft | {"setup": broken}})]
        answer = dict.fromkeys(draft["answer"], odd)
        bodies += [json.dumps(sound | {"draft": draft | {"answer": answer}})]
    for body in bodies:
        response = api.request("POST", f"/studio/api/{operation}", content=body, headers=AS_JSON)
        assert response.status_code == 200 or response.json()["error"]


def test_the_pages_run_only_their_own_scripts_and_never_parse_markup(api):
    assert "default-src 'self'" in api.request("GET", "/studio/").headers["content-security-policy"]
    scripts = list(Path(_app.__file__).with_name("static").rglob("*.js"))
    parsing = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write")
    assert scripts
    assert [script.name for script in scripts if parsing.search(script.read_text("utf-8"))] == []
