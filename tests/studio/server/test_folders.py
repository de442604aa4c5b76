"""Pages and their unsaved work belong to a folder."""

import os
import re
from pathlib import Path

import pytest

from tests.studio.editor_api import EditorApi


@pytest.fixture
def folders(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
    return tmp_path / "one", tmp_path / "two"


def identity(api):
    return re.search(r'data-folder="(\w+)"', api.request("GET", "/studio/").text)[1]


@pytest.mark.parametrize("path", ["save", "library", "kept-work", "changes/merge"])
def test_a_page_of_another_folder_is_refused(folders, path):
    one, two = map(EditorApi, folders)
    body = {"draft": one.draft(expectedMoves=[]), "newSuite": "Mine"}
    headers = {"Dicechess-Folder": identity(one)}
    response = two.request("POST", f"/studio/api/{path}", json=body, headers=headers)
    assert (response.status_code, list(folders[1].iterdir())) == (421, [])


def test_the_bundled_suites_and_their_copy_are_one_folder(folders):
    assert identity(EditorApi(folders[0], home=folders[1])) == identity(EditorApi(folders[1]))


def test_kept_work_outlasts_the_studio_and_damaged_neighbours(folders):
    for name in ("../a", "b"):
        EditorApi(folders[0]).ask("kept-work", name=name, value={"title": "\u265f"})
    EditorApi(folders[0]).ask("kept-work", name="b", value=None)
    (file,) = Path(os.environ["XDG_STATE_HOME"]).rglob("*.json")
    for number, text in enumerate(["{", "[]", '{"version": 2, "name": "c", "value": 1}']):
        file.with_name(f"{number}.json").write_text(text)
    kept = [EditorApi(folder).ask("kept-work") for folder in folders]
    assert kept == [{"../a": {"title": "\u265f"}}, {}]
    assert not list(folders[0].iterdir())


def test_work_that_cannot_be_kept_is_refused_in_words(folders):
    Path(os.environ["XDG_STATE_HOME"]).touch()
    api = EditorApi(folders[0])
    assert "cannot be written" in api.ask("kept-work", 422, name="a", value=1)["error"]
    assert api.ask("kept-work") == {}
