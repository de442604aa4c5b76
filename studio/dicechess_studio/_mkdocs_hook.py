"""The project's MkDocs hook, which writes the catalog into docs/catalog before each build.

The studio is included if Pyodide is available. DICECHESS_PYODIDE names a folder that holds it,
or is ``none`` to leave the studio out. ``extra.send_changes_to`` works like ``build --send-to``.
"""

import logging
import os
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from dicechess_docgen import BuildError, catalog_files, write_files
from dicechess_scenarios import load_suites
from dicechess_studio._static_site import is_runtime_available, runtime_files, studio_files

_log = logging.getLogger("mkdocs.hooks.dicechess")
_SETTING = "DICECHESS_PYODIDE"


def on_pre_build(config: MkDocsConfig) -> None:
    paths = [Path(config.config_file_path).parent / "scenarios"]
    library = load_suites(paths)
    for problem in library.problems:
        _log.warning("%s", problem)  # fails a strict build, and lets `mkdocs serve` go on
    runtime = _runtime()
    try:
        files = catalog_files(library, studio=bool(runtime), coverage=True)
        if runtime:
            files |= studio_files(library, paths, runtime, config.extra.get("send_changes_to", ""))
        write_files(files, Path(config.docs_dir) / "catalog")
    except BuildError as error:
        raise PluginError(str(error)) from error


def _runtime() -> dict[str, bytes] | None:
    setting = os.environ.get(_SETTING)
    if setting == "none":
        return None
    if not setting and not is_runtime_available():
        _log.info("The site has no studio, since there is no npm to fetch Pyodide.")
        return None
    try:
        return runtime_files(Path(setting) if setting else None, _log.info)
    except BuildError as error:
        advice = f"Here {_SETTING}=DIR stands for --pyodide, and {_SETTING}=none omits the studio."
        raise PluginError(f"{error} {advice}") from error
