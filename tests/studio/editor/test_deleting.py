"""A deletion is undone whole: reviews, own fields, id, comments and place."""

import json

import pytest

from dicechess_scenarios import load_suite
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import EditorApi

REVIEW = {"by": "Test reviewer", "on": "2026-01-01", "verdict": "disputed", "note": "Why?"}
A, B, C = (json.dumps(lone_pawn(name, ticket=7, reviews=[REVIEW])) for name in "abc")
FORMS = {
    "array": f"[\r\n\t// about a\r\n\t{A},\r\n\t/* about b */ {B}, // beside b\r\n\t{C}\r\n]\r\n",
    "object": f'{{"scenarios": [\n  {A},\n\n  // about b\n  {B},\n  {C}, // about c\n]}}\n',
    "lines": f"{A}\n// about b\n{B}\n{C}\n",
    "only one": f"[\n  // about b\n  {B}\n]\n",
}


@pytest.fixture
def file(tmp_path):
    return write_suite(tmp_path / "suite.json", *map(lone_pawn, "abcd"))


@pytest.fixture
def api(file):
    return EditorApi(file.parent)


def ids(file):
    return [scenario.id for scenario in load_suite(file).scenarios]


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_the_file_is_as_it_was_however_often_the_undo_is_tried(api, file, text):
    file.write_bytes(text.encode())
    for name in ids(file):
        deleted = api.ask("delete", origin=api.open(name))
        assert f"about {name}" not in file.read_text()
        for _ in range(2):
            assert EditorApi(file.parent).ask("restore", deleted=deleted)["id"] == name
            assert file.read_bytes().decode() == text


def test_a_rehearsal_deletes_nothing(api, file):
    opened = api.open("a")
    record = api.ask("delete", origin=opened, rehearse=True)
    assert ids(file) == list("abcd")
    assert api.ask("delete", origin=opened) == record


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_neighbours_come_back_in_their_order(api, file, order):
    deleted = {name: api.ask("delete", origin=api.open(name)) for name in "ab"}
    for name in order:
        api.ask("restore", deleted=deleted[name])
    assert ids(file) == list("abcd")


def test_one_of_two_equal_scenarios_comes_back(api, file):
    write_suite(file, *[lone_pawn("a") | {"id": None}] * 2)
    api.ask("restore", deleted=api.ask("delete", origin=api.open(ids(file)[0])))
    assert len(ids(file)) == 2


def test_it_comes_back_although_its_id_is_taken_or_its_suite_is_gone(api, file):
    deleted = api.ask("delete", origin=api.open("a"))
    write_suite(file, lone_pawn("a", title="Another"))
    assert api.ask("restore", deleted=deleted)["id"] == "a-2"
    file.unlink()
    assert api.ask("restore", deleted=deleted)["draft"]["title"] == "Pawn a"


@pytest.mark.parametrize("body", ["", "7", "{", "{}"])
def test_a_damaged_record_changes_nothing(api, file, body):
    deleted = api.ask("delete", origin=api.open("a"))
    deleted["text"]["body"] = body
    api.ask("restore", 422, deleted=deleted)
    assert ids(file) == list("bcd")
