"""Pyodide, which runs Python in a browser: one version, verified by checksums."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from dicechess_docgen import BuildError

VERSION = "314.0.8"
_PACKAGE = f"pyodide@{VERSION}"
_SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_NPM_SECONDS = 300
_MANUAL_DOWNLOAD = (
    f"run `npm pack {_PACKAGE}` on any machine, unpack the file, "
    "and name its folder with --pyodide DIR"
)

Files = dict[str, bytes]


def runtime_files(folder: Path | None = None, log: Callable[[str], None] | None = None) -> Files:
    """From `folder`, or else from the cache, which npm fills. Raises `BuildError`."""
    if folder is not None:
        return _read(folder)
    with suppress(BuildError):  # a damaged cache is filled again
        return _read(_cache())
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError(
            f"the studio needs Pyodide {VERSION}, and npm, which would fetch it, is not installed. "
            f"Install Node.js, or {_MANUAL_DOWNLOAD}."
        )
    if log:
        log(f"Fetching Pyodide {VERSION} (6.5 MB) with npm, into {_cache()}")
    files = _fetch(npm)
    with suppress(OSError):  # without a cache, the next build fetches it again
        _cache().mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (_cache() / name).write_bytes(content)
    return files


def is_runtime_available() -> bool:
    """Whether it is in the cache, or npm is installed to fetch it."""
    return _cache().is_dir() or shutil.which("npm") is not None


def _cache() -> Path:
    return user_cache_path("dicechess", appauthor=False) / f"pyodide-{VERSION}"


def _read(folder: Path) -> Files:
    """The folder may also be the one in which the package was unpacked or installed."""
    places = (folder, folder / "package", folder / "pyodide", folder / "node_modules/pyodide")
    try:
        folder = next((place for place in places if (place / "pyodide.mjs").is_file()), folder)
        files = {name: (folder / name).read_bytes() for name in _SHA256}
    except OSError as error:
        raise BuildError(
            f"{error.filename}: {error.strerror}. For Pyodide {VERSION}, {_MANUAL_DOWNLOAD}."
        ) from error
    return _verified(files, str(folder))


def _fetch(npm: str) -> Files:
    with tempfile.TemporaryDirectory(prefix="dicechess-") as scratch:
        try:
            subprocess.run(
                [npm, "pack", _PACKAGE, "--ignore-scripts", "--loglevel=error"],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=_NPM_SECONDS,
            )
            with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as archive:
                members = {name: archive.extractfile(f"package/{name}") for name in _SHA256}
                files = {name: file.read() if file else b"" for name, file in members.items()}
        except subprocess.CalledProcessError as error:
            output = error.stderr.decode(errors="replace").strip().splitlines()[:2]
            raise _not_fetched("; ".join(output) or f"exit status {error.returncode}") from error
        except subprocess.TimeoutExpired as error:
            raise _not_fetched(f"no answer in {_NPM_SECONDS} s") from error
        except (OSError, EOFError, KeyError, tarfile.TarError) as error:
            raise _not_fetched(f"what it fetched cannot be read: {error}") from error
    return _verified(files, f"npm's {_PACKAGE}")


def _not_fetched(cause: str) -> BuildError:
    return BuildError(
        f"npm could not fetch Pyodide {VERSION}, which the studio needs ({cause}). "
        f"Check the network, or {_MANUAL_DOWNLOAD}."
    )


def _verified(files: Files, source: str) -> Files:
    for name, content in files.items():
        if hashlib.sha256(content).hexdigest() != _SHA256[name]:
            raise BuildError(
                f"{source}: {name} fails its checksum, so it is damaged or not Pyodide {VERSION}. "
                f"For a good copy, {_MANUAL_DOWNLOAD}."
            )
    return files
