"""File names that the locale cannot spell, and a folder that two studios share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from dicechess_scenarios import SuiteFile, load_suite
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import EditorApi

fcntl = pytest.importorskip("fcntl", reason="needs POSIX locales and locks")

ACCENTS = r"""
import pathlib, sys
from tests.studio.editor_api import EditorApi

api = EditorApi(pathlib.Path(sys.argv[1]))
(key,) = (suite["key"] for suite in api.ask("library")["suites"])
stored = api.save(api.open("a", key), title="Changed")
added = api.ask("save", draft=stored["draft"], newSuite="D\xe9s")
print(ascii([key, stored["suite"], added["suite"]]))
"""


def test_accented_suites_are_opened_saved_and_made_under_an_ascii_locale(tmp_path):
    write_suite(tmp_path / "échecs.json", lone_pawn("a"))
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command, root = [sys.executable, "-c", ACCENTS, tmp_path], Path(__file__).parents[3]
    keys = subprocess.check_output(command, env=os.environ | locale, cwd=root, text=True)
    assert keys.strip() == ascii(["échecs.json", "échecs.json", "dés.json"])
    for name in ("échecs.json", "dés.json"):
        assert load_suite(tmp_path / name).scenarios[0].title == "Changed"


def test_no_other_studio_can_lock_the_folder_during_a_save(tmp_path, monkeypatch):
    write_suite(tmp_path / "suite.json", lone_pawn("a"))
    api, save, seen = EditorApi(tmp_path), SuiteFile.save, []

    def is_locked():
        other = os.open(tmp_path, os.O_RDONLY)
        try:
            fcntl.flock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        finally:
            os.close(other)
        return False

    monkeypatch.setattr(SuiteFile, "save", lambda file: seen.append(is_locked()) or save(file))
    api.save(api.open("a"), title="Changed")
    assert seen == [True]
    assert not is_locked()
