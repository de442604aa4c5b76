"""Nobody else gets in, and nothing outside the folder is touched."""

import json

import pytest

from dicechess_scenarios._model import EXPECTATIONS
from dicechess_studio._editor.operations import OPERATIONS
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


SETUP = [f"setup.{name}" for name in ("variant", "pieces", "side", "castling", "enPassant")]
SETUP += ["setup", "setup.clock", "setup.number", "setup.dice"]
DRAFT = ["draft", "draft.title", "draft.tags", "draft.answer", *(f"draft.{name}" for name in SETUP)]
DRAFT += [f"draft.answer.{name}" for name in EXPECTATIONS]
ORIGIN = ["origin", "origin.suite", "origin.id", "origin.revision"]
FIELDS_READ = {
    "library": [],
    "scenario": ["suite", "id"],
    "read-dfen": ["dfen", "variant", "void"],
    "read-question": ["dfen", "variant"],
    "read-moves": [*SETUP, "moves", "inTurn"],
    "name-turns": [*SETUP, "turns"],
    "position": SETUP,
    "act-out": [*SETUP, "turn"],
    "compare": DRAFT,
    "correct": [*DRAFT, "only"],
    "advise": SETUP,
    "save": [*DRAFT, *ORIGIN, "suite", "newSuite", "unconfirmed.drafts"],
    "delete": [*ORIGIN, "rehearse"],
    "restore": ["deleted", "deleted.suite", "deleted.revision", "deleted.copies"],
    "review": [*ORIGIN, "digest", "by", "verdict", "note"],
    "version": [],
    "queue": [],
    "scenario-view": ["suite", "id"],
    "mirror": ["suite", "id"],
    "failing": ["scenarios"],
    "chess960-start": ["number"],
    "result": [*SETUP, "turn", "dfen"],
    "ask": [*SETUP, "turn"],
    "nearest": [*SETUP, "rule"],
}


def with_value(body, path, value):
    name, _, rest = path.partition(".")
    return body | {name: with_value(body[name], rest, value) if rest else value}


@pytest.mark.parametrize("operation", OPERATIONS)
def test_a_malformed_request_is_refused_in_words_and_changes_nothing(api, folder, operation):
    stored, before = api.open("a"), (folder / "suite.json").read_bytes()
    sound = stored | {"origin": stored, "setup": stored["draft"]["setup"], "turn": "a2a3"}
    sound |= {"by": "Test reviewer", "verdict": "approved", "scenarios": [stored]}
    sound |= {"unconfirmed": {}, "deleted": api.ask("delete", origin=stored, rehearse=True)}
    bodies = {text[:9]: text for text in ("", "[]", "null", "[" * 100_000)}
    for path in FIELDS_READ[operation]:
        for odd in (-1.5, [[[1]]], {"expectedMoves": {"z9": 1}}):
            bodies[f"{path} = {odd}"] = json.dumps(with_value(sound, path, odd))
    for case, body in bodies.items():
        response = api.request("POST", f"/studio/api/{operation}", content=body, headers=AS_JSON)
        # A setup that is no position yet is an ordinary state for these, which say why.
        if not (operation in ("position", "ask") and response.json().get("problem")):
            assert response.status_code in (400, 404, 409, 422), case
            assert response.json()["error"], case
    assert [file.read_bytes() for file in folder.iterdir()] == [before]
    assert "problem" not in api.ask(operation, **sound)  # so each refusal was for its one field


@pytest.mark.parametrize("operation", ["scenario", "read-dfen", "act-out", "delete"])
def test_half_an_emoji_is_refused_in_words(api, operation):
    text = dict.fromkeys(["suite", "id", "dfen", "turn"], "\ud83d\0")
    body = json.dumps(text | {"origin": text, "setup": api.open("a")["draft"]["setup"]})
    response = api.request("POST", f"/studio/api/{operation}", content=body, headers=AS_JSON)
    assert response.status_code in (404, 409, 422)
    assert response.json()["error"]


def test_the_pages_run_only_their_own_scripts(api):
    assert "default-src 'self'" in api.request("GET", "/studio/").headers["content-security-policy"]
