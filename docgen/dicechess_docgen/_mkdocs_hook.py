"""Named in the project's mkdocs.yml: writes the catalog into docs/catalog before each build."""

import logging
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from dicechess_docgen import BuildError, catalog_files, write_files
from dicechess_scenarios import load_suites

_log = logging.getLogger("mkdocs.hooks.dicechess")


def on_pre_build(config: MkDocsConfig) -> None:
    library = load_suites([Path(config.config_file_path).parent / "scenarios"])
    for problem in library.problems:
        _log.warning("%s", problem)  # fails a strict build, and lets `mkdocs serve` go on
    try:
        write_files(catalog_files(library), Path(config.docs_dir) / "catalog")
    except BuildError as error:
        raise PluginError(str(error)) from error
