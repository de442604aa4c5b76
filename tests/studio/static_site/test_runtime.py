"""Getting Pyodide. A script stands in for npm, so nothing here needs the network."""

import hashlib
import io
import sys
import tarfile

import pytest

from dicechess_docgen import BuildError
from dicechess_studio._static_site import is_runtime_available, runtime, runtime_files

FILES = {"pyodide.mjs": b"the loader", "pyodide.asm.wasm": b"the interpreter"}

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="npm is a shell script here")


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    sums = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}
    monkeypatch.setattr(runtime, "_SHA256", sums)
    monkeypatch.setattr(runtime, "_cache", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))


def install_npm(tmp_path, script):
    (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "npm").chmod(0o755)


def publish(tmp_path, files):
    package = tmp_path / f"pyodide-{runtime.VERSION}.tgz"
    with tarfile.open(package, "w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    install_npm(tmp_path, f'[ "$1 $2" = "pack pyodide@{runtime.VERSION}" ] && /bin/cp {package} .')


def test_it_is_fetched_once_and_then_comes_from_the_cache(tmp_path):
    publish(tmp_path, FILES | {"../elsewhere": b"not wanted"})
    assert runtime_files() == FILES
    (tmp_path / "npm").unlink()
    assert is_runtime_available()
    assert runtime_files() == FILES
    assert sorted(file.name for file in (tmp_path / "cache").iterdir()) == sorted(FILES)


def test_a_damaged_cache_is_filled_afresh(tmp_path):
    publish(tmp_path, FILES)
    runtime_files()
    (tmp_path / "cache/pyodide.mjs").write_bytes(b"the lo")
    assert runtime_files() == FILES
    assert (tmp_path / "cache/pyodide.mjs").read_bytes() == FILES["pyodide.mjs"]


def test_a_cache_that_cannot_be_written_does_not_stop_the_build(tmp_path):
    publish(tmp_path, FILES)
    (tmp_path / "cache").write_text("a file in the way")
    assert runtime_files() == FILES


def test_without_npm_the_error_says_what_to_do():
    assert not is_runtime_available()
    with pytest.raises(BuildError, match=r"Install Node\.js, or run `npm pack .* --pyodide DIR"):
        runtime_files()


def test_npms_own_reason_is_passed_on(tmp_path):
    install_npm(tmp_path, "echo 'npm error code ENOTFOUND' >&2; exit 1")
    with pytest.raises(BuildError, match=r"ENOTFOUND.*--pyodide DIR"):
        runtime_files()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (FILES | {"pyodide.mjs": b"another"}, "pyodide.mjs fails its checksum"),
        ({}, "cannot be read"),
    ],
)
def test_another_package_is_refused_and_not_kept(tmp_path, files, words):
    publish(tmp_path, files)
    with pytest.raises(BuildError, match=words):
        runtime_files()
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize("within", ["", "package", "node_modules/pyodide"])
def test_a_folder_takes_npms_place_and_is_checked_too(tmp_path, within):
    folder = tmp_path / "mine" / within
    folder.mkdir(parents=True)
    (folder / "pyodide.mjs").write_bytes(FILES["pyodide.mjs"])
    with pytest.raises(BuildError, match=r"pyodide\.asm\.wasm: No such file"):
        runtime_files(tmp_path / "mine")
    (folder / "pyodide.asm.wasm").write_bytes(b"cut short")
    with pytest.raises(BuildError, match=r"pyodide\.asm\.wasm fails its checksum"):
        runtime_files(tmp_path / "mine")
    (folder / "pyodide.asm.wasm").write_bytes(FILES["pyodide.asm.wasm"])
    assert runtime_files(tmp_path / "mine") == FILES
