"""Writes generated files into a folder without harming anything else that is in it.

A manifest in the folder lists the SHA-256 and path of each file that was written. Only a file
that still matches its line is ever replaced or removed.
"""

import hashlib
import os
import stat
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

from .._errors import BuildError

_MANIFEST = ".dicechess-manifest"
_HEADER = "# Files written by dicechess. The next build may replace or remove these, and no others."

_Manifest = dict[str, set[str]]


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    """Bring `folder` up to date with `files`, leaving unchanged ones untouched.

    Raises `BuildError`, before changing anything, if someone else's file is in the way.
    """
    try:
        _update(files, folder.resolve())
    except OSError as error:
        place = error.filename or folder
        raise BuildError(f"{place}: cannot write the catalog: {error.strerror}") from error


def written_files(folder: Path) -> list[str]:
    """The files that `write_files` put in `folder`, by their paths in it."""
    return list(_read_manifest(folder))


def last_written(folder: Path) -> int | None:
    """When `write_files` last changed `folder`, in nanoseconds. None if it never has."""
    manifest = folder / _MANIFEST
    return manifest.stat().st_mtime_ns if manifest.exists() else None


def _update(files: Mapping[str, bytes], folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder}: this is a file, and the catalog needs a folder")
    ours = _read_manifest(folder)
    wanted = {path: _digest(content) for path, content in files.items()}
    found = _current_digests(folder, {*wanted, *ours})
    outdated = [path for path in wanted if found[path] != wanted[path]]
    if foreign := [path for path in outdated if found[path] and found[path] not in ours[path]]:
        raise BuildError(_in_the_way(folder, foreign))

    # List the old and the new digests first, so that an interrupted build can be resumed.
    folder.mkdir(parents=True, exist_ok=True)
    for path in outdated:
        ours[path].add(wanted[path])
    if outdated:
        _write_manifest(folder, ours)
    for parent in {os.path.dirname(path) for path in outdated}:
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for path in outdated:
        _replace(folder, path, files[path])
    for path in ours.keys() - wanted.keys():
        if found[path] in ours[path]:
            _remove(folder, path)
    # A file that was already there, and merely equals ours, is still not ours to remove.
    _write_manifest(folder, {p: {wanted[p]} for p in wanted if wanted[p] in ours[p]})


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _current_digests(folder: Path, paths: set[str]) -> dict[str, str | None]:
    """Each file's digest: None if it is absent, and '?' if it is no regular file in `folder`."""

    @cache
    def is_blocked(parent: str) -> bool:
        places = [folder / parent, *(folder / each for each in PurePosixPath(parent).parents)]
        return any(place.is_symlink() or place.is_file() for place in places)

    def digest(path: str) -> str | None:
        if is_blocked(os.path.dirname(path)):
            return "?"
        try:
            is_regular = stat.S_ISREG(os.lstat(os.path.join(folder, path)).st_mode)
        except FileNotFoundError:
            return None
        return _digest((folder / path).read_bytes()) if is_regular else "?"

    return {path: digest(path) for path in paths}


def _in_the_way(folder: Path, paths: list[str]) -> str:
    others = f" (and {len(paths) - 1} more)" if len(paths) > 1 else ""
    return (
        f"{folder / min(paths)}{others}: dicechess did not write this, or it was changed since, "
        "so it will not be overwritten. Move it, or build into another folder."
    )


def _read_manifest(folder: Path) -> _Manifest:
    manifest: _Manifest = defaultdict(set)
    if not os.path.lexists(folder / _MANIFEST):
        return manifest
    lines = (folder / _MANIFEST).read_text(encoding="utf-8", errors="replace").splitlines()
    if lines[:1] != [_HEADER]:
        raise BuildError(_in_the_way(folder, [_MANIFEST]))
    for line in lines[1:]:
        digest, _, path = line.partition("  ")
        inside = path and not Path(path).anchor and ".." not in Path(path).parts
        if len(digest) == 64 and inside and path.isprintable():
            manifest[path].add(digest)
    return manifest


def _write_manifest(folder: Path, manifest: _Manifest) -> None:
    lines = (f"{digest}  {path}" for path in sorted(manifest) for digest in sorted(manifest[path]))
    content = "\n".join([_HEADER, *lines, ""]).encode()
    file = folder / _MANIFEST
    if not file.exists() or file.read_bytes() != content:  # a needless write wakes file watchers
        _replace(folder, _MANIFEST, content)


def _replace(folder: Path, path: str, content: bytes) -> None:
    """Write atomically: half a file would match no digest, and look like someone else's."""
    parent, name = os.path.split(path)
    temporary = folder / os.path.join(parent, f".{name}.{os.urandom(6).hex()}")
    try:
        temporary.write_bytes(content)
        os.replace(temporary, os.path.join(folder, path))
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise


def _remove(folder: Path, path: str) -> None:
    (folder / path).unlink()
    with suppress(OSError):  # remove the folders that are now empty
        for parent in PurePosixPath(path).parents[:-1]:
            (folder / parent).rmdir()
