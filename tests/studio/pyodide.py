"""The real Pyodide, for tests that need it."""

from functools import cache

import pytest

from dicechess_studio._static_site import is_runtime_available, runtime_files


@cache
def pyodide_files():
    if not is_runtime_available():
        pytest.skip("this test needs Pyodide, and npm to fetch it")
    return runtime_files()


def pyodide_folder(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in pyodide_files().items():
        (folder / name).write_bytes(content)
    return folder
