"""A folder that two studios share."""

import os

import pytest

from dicechess_scenarios import SuiteFile
from tests.docgen.suites import lone_pawn, write_suite
from tests.studio.editor_api import EditorApi

fcntl = pytest.importorskip("fcntl", reason="needs POSIX locks")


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
