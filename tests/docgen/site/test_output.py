"""A build replaces and removes its own files, and no others."""

import errno
import hashlib
from pathlib import Path

import pytest

from dicechess_docgen import BuildError, write_files


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in files
        if path.name != ".dicechess-manifest"
    }


def test_a_rebuild_clears_its_own_leavings_and_keeps_the_users(tmp_path):
    write_files({"index.html": b"1", "old/page.html": b"1", "boards/a.svg": b"1"}, tmp_path)
    (tmp_path / "boards/mine.svg").write_bytes(b"mine")
    write_files({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"2", "boards/mine.svg": b"mine"}
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("theirs", ["pages/b.html", "pages", "pages/b.html/inside"])
def test_something_in_the_way_stops_the_build_before_it_writes(tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / theirs).write_bytes(b"mine")
    with pytest.raises(BuildError, match=r"b\.html: dicechess did not write this"):
        write_files({"a.html": b"1", "pages/b.html": b"1"}, tmp_path)
    assert contents(tmp_path) == {theirs: b"mine"}


def test_a_generated_file_that_was_edited_becomes_the_users(tmp_path):
    write_files({"index.html": b"1"}, tmp_path)
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(BuildError, match="changed since"):
        write_files({"index.html": b"2"}, tmp_path)
    write_files({}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_users_file_that_happens_to_match_is_not_adopted(tmp_path):
    (tmp_path / "logo.svg").write_bytes(b"same")
    write_files({"logo.svg": b"same"}, tmp_path)
    write_files({}, tmp_path)
    assert contents(tmp_path) == {"logo.svg": b"same"}


def test_nothing_is_written_through_a_link(tmp_path):
    for name in ("site", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "site/boards").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(BuildError):
        write_files({"boards/a.svg": b"1"}, tmp_path / "site")
    assert contents(tmp_path / "elsewhere") == {}


def test_a_manifest_cannot_name_files_outside_its_folder(tmp_path):
    outside = tmp_path / "outside"
    outside.write_bytes(b"mine")
    write_files({}, tmp_path / "site")
    digest = hashlib.sha256(b"mine").hexdigest()
    with (tmp_path / "site/.dicechess-manifest").open("a") as manifest:
        manifest.write(f"{digest}  ../outside\n{digest}  {outside}\n")
    write_files({}, tmp_path / "site")
    assert outside.exists()


def test_a_build_that_ran_out_of_disk_can_be_run_again(tmp_path, monkeypatch):
    write_files({"a": b"1", "b": b"1"}, tmp_path)
    write_bytes = Path.write_bytes

    def full_disk(path, content):
        if content == b"too much":
            write_bytes(path, b"too")
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", full_disk)
    with pytest.raises(BuildError, match="No space left"):
        write_files({"a": b"2", "b": b"too much"}, tmp_path)
    write_files({"a": b"3", "b": b"3"}, tmp_path)
    assert contents(tmp_path) == {"a": b"3", "b": b"3"}


def test_an_unchanged_build_touches_nothing(tmp_path):
    write_files({"index.html": b"1"}, tmp_path)
    stamps = {path: path.stat().st_ino for path in tmp_path.iterdir()}
    write_files({"index.html": b"1"}, tmp_path)
    assert stamps == {path: path.stat().st_ino for path in tmp_path.iterdir()}
