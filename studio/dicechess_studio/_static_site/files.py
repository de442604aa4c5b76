"""Everything under ``studio/`` in a built site.

``site.txt`` names all other data. Those files are named by their content, so a browser keeps
them cached and never mixes two builds. They hold JSON, under a suffix that is not mistaken for a
suite's. Each scenario's view is deflated.
"""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from dicechess_docgen import BuildError
from dicechess_docgen._pages import card_links
from dicechess_scenarios import Library, Suite, SuiteError
from dicechess_scenarios._changes import (
    MAX_CHANGES_BYTES,
    changes_schema,
    published_log,
    read_log,
    site_marks,
)
from dicechess_scenarios._suites import HOUSE_RULES_NAME, by_listing_name, public_text, suite_key

from .._editor import Editor, Json, outline_of
from .._in_browser import INDEX_NAME, BuiltSuites, game_text, text_archive
from .._server import static_files
from .page import standalone_page
from .replies import BuiltView, ViewCache, compact_json, reply_of
from .runtime import VERSION, Files
from .sources import notice, python_archive

_RUNTIME = f"pyodide/{VERSION}"


def studio_files(
    library: Library,
    paths: Iterable[Path],
    runtime: Files,
    send_to: str = "",
    views: ViewCache | None = None,
) -> Files:
    """By path from the catalog's front page. `paths` are those from which `library` was read."""
    pages = {path: file.read_bytes() for path, file in static_files().items()}
    files = {f"{_RUNTIME}/{name}": content for name, content in runtime.items()}
    files |= {
        **standalone_page(pages),
        "changes.schema.json": changes_schema(),
        "pyodide/NOTICE.txt": notice(),
    }
    root = _common_folder(paths)
    suites = {suite_key(suite.path, root): suite for suite in library.suites}
    texts = _texts(suites)
    if library.house_rules:
        texts[HOUSE_RULES_NAME] = game_text(library)
    downloads = {name: f"{_RUNTIME}/{name}" for name in runtime}
    downloads["python"] = _add(files, python_archive(), ".zip")
    built = BuiltSuites(texts, outline_of(library, suites))
    index = {INDEX_NAME: compact_json(built.index).decode()}
    downloads["suites"] = _add(files, text_archive(texts | index), ".zip")
    editor = Editor(built)
    viewed = (views or ViewCache()).views(editor, suites, keep_old=bool(library.problems))
    site = _answers(files, suites, editor, viewed) | {
        "build": downloads["suites"],
        **_received(files, suites, root),
        "sendTo": send_to,
        "maxBytes": MAX_CHANGES_BYTES,
        "downloads": {
            name: {"path": path, "size": len(files[path]), "sha256": _sha256(files[path])}
            for name, path in downloads.items()
        },
    }
    files["site.txt"] = compact_json(site)
    return {f"studio/{path}": content for path, content in files.items()}


def _common_folder(paths: Iterable[Path]) -> Path:
    """A suite's key is its path within this folder."""
    return Path(os.path.commonpath(os.path.abspath(p if p.is_dir() else p.parent) for p in paths))


def _received(files: Files, suites: dict[str, Suite], root: Path) -> Json:
    """The log of received changes, and what marks a changes file as this folder's."""
    try:
        log = read_log(root, (Path(os.path.abspath(suite.path)) for suite in suites.values()))
    except SuiteError as error:
        raise BuildError(str(error)) from error
    received = _add(files, compact_json(published_log(log, suites))) if log.changes else None
    return {"received": received, "builtFrom": site_marks(suites.values(), log)}


def _texts(suites: dict[str, Suite]) -> dict[str, str]:
    try:
        return {key: public_text(suite.path) for key, suite in suites.items()}
    except SuiteError as error:  # it was changed during the build
        raise BuildError(str(error)) from error


def _answers(
    files: Files, suites: dict[str, Suite], editor: Editor, views: dict[tuple[str, str], BuiltView]
) -> Json:
    cards = card_links(suites.values())
    listed = {id(suite): name for name, suite in by_listing_name(suites.values()).items()}
    scenarios = [
        {
            "suite": key,
            "id": scenario_id,
            "position": f"{view.scenario.variant} {view.scenario.dfen}",
            "fails": view.fails,
            "view": _add(files, view.content, ".bin"),
            "card": cards[listed[id(suites[key])], scenario_id],
        }
        for (key, scenario_id), view in views.items()
    ]
    return {
        "library": reply_of(editor, "library"),
        "queue": _add(files, compact_json(reply_of(editor, "queue"))),
        "names": {key: [suite.name, listed[id(suite)]] for key, suite in suites.items()},
        "scenarios": scenarios,
    }


def _add(files: Files, content: bytes, suffix: str = ".txt") -> str:
    path = f"data/{_sha256(content)[:16]}{suffix}"
    files[path] = content
    return path


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
