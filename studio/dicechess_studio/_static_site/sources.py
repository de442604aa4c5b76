"""The Python that a browser runs: this installation's source, as an archive."""

from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from dicechess_scenarios import bundled_dir

from .._in_browser import archive
from .runtime import VERSION

_LIBRARIES = ("fastjsonschema", "lazy_loader")
# Each package, and the parts of it that are needed.
_PACKAGES = {
    "dicechess": ["**/*"],
    "dicechess_scenarios": ["**/*"],
    "dicechess_studio": ["__init__.py", "_editor/**/*", "_in_browser/**/*"],
    **{library: ["*"] for library in _LIBRARIES},
}
_NOTICE = f"""\
This folder holds Pyodide {VERSION}, unchanged, under the Mozilla Public License 2.0. Its source
and licence are at https://github.com/pyodide/pyodide. It contains CPython, under the Python
Software Foundation License: https://docs.python.org/3/license.html.

The archive of Python source holds dicechess, under the MIT License, and these libraries.
"""


def python_archive() -> bytes:
    """Stubs are included, since lazily loaded packages read their exports from them."""
    files = {"dicechess_scenarios/data/schema.json": (bundled_dir() / "schema.json").read_bytes()}
    for package, patterns in _PACKAGES.items():
        spec = find_spec(package)
        assert spec is not None
        assert spec.origin is not None
        folder = Path(spec.origin).parent
        for file in (file for pattern in patterns for file in folder.glob(pattern)):
            if file.name.endswith((".py", ".pyi", ".schema.json")):
                files[f"{package}/{file.relative_to(folder).as_posix()}"] = file.read_bytes()
    return archive(files)


def notice() -> bytes:
    licences = (
        f"\n{library}:\n\n{file.read_text()}"
        for library in _LIBRARIES
        for file in distribution(library).files or ()
        if "LICENSE" in file.name
    )
    return "".join([_NOTICE, *licences]).encode()
