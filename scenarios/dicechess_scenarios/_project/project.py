"""The files of a new project, and writing all of them or none."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from .._base import Problem, SuiteError, file_error, read_bytes
from .._house_rules import HouseRules, read_house_rules
from .._jsonc import Layout
from .._model import Scenario, Suite
from .._rulebook import RULEBOOK_NAME
from .._suites import (
    HOUSE_RULES_NAME,
    SuiteFile,
    bundled_dir,
    find_house_rules,
    load_suites,
    suite_under,
)
from .._variants import variant_of
from .drafts import drafts_for
from .rulebook import rulebook_for

_FOLDER = "scenarios"
_BUNDLED_FOLDERS = ("chess960", "classic", "counts", "movegen")
_MKDOCS = """\
site_name: {name}
use_directory_urls: false # so that links work from disk
theme:
  name: material
  font: false # no request leaves the site
plugins:
  - search
  - dicechess:
      studio: false # true publishes the studio too, and needs npm
"""
_HOME = """\
# {name}

- [The rules](catalog/rules.md), each with the boards that show it
- [The catalog](catalog/index.md) of all scenarios
"""


class Project(NamedTuple):
    """The content of each file, and how many scenarios and statements it takes from ours."""

    files: dict[Path, bytes]
    scenarios: int
    scenarios_left_out: int
    drafts: int
    statements_left_out: int


def new_project(root: Path, house_rules: Path | None = None) -> Project:
    """A project for these house rules, or else those already there. Raises `SuiteError`."""
    folder = root / _FOLDER
    source = house_rules or find_house_rules(folder)
    rules = read_house_rules(source) if source else HouseRules()
    files: dict[Path, bytes] = {}
    if source is None:
        files[folder / HOUSE_RULES_NAME] = _json({"version": 1, **rules.to_dict()})
    elif os.path.realpath(source) != os.path.realpath(folder / HOUSE_RULES_NAME):
        files[folder / HOUSE_RULES_NAME] = read_bytes(source)

    bundled = load_suites([bundled_dir()])
    if bundled.problems or not bundled.rulebook:
        raise SuiteError(bundled.problems or [Problem(path=bundled_dir(), cause="no rulebook")])
    suites = [s for s in bundled.suites if s.path.parent.name in _BUNDLED_FOLDERS]
    held: set[str] = set()
    for suite in suites:
        if kept := list(filter(_holds, suite_under(rules, suite).scenarios)):
            files[folder / suite.path.relative_to(bundled_dir())] = _copy(suite, kept, rules)
            held.update(scenario.id for scenario in kept)

    if drafts := drafts_for(rules, [each for suite in suites for each in suite.scenarios]):
        header = {"$schema": "schema.json", "title": "Our own rules"}
        files[folder / "differences.json"] = _json({**header, "scenarios": [*drafts.values()]})
    name = _as_text(rules.name if rules.title or rules.changes_play else "Dice Chess")
    rulebook, left_out = rulebook_for(rules, name, bundled.rulebook, held, drafts)
    files[folder / RULEBOOK_NAME] = _encoded(rulebook)
    files[folder / "schema.json"] = read_bytes(bundled_dir() / "schema.json")
    files[root / "mkdocs.yml"] = _encoded(_MKDOCS.format(name=json.dumps(name, ensure_ascii=False)))
    files[root / "docs" / "index.md"] = _encoded(_HOME.format(name=name))
    total = sum(len(suite.scenarios) for suite in suites)
    return Project(files, len(held), total - len(held), len(drafts), left_out)


def write_project(project: Project) -> None:
    """Create every file, or raise `SuiteError` and leave nothing behind."""
    if taken := [path for path in project.files if os.path.lexists(path)]:
        hint = "init overwrites nothing: move it away, or choose another folder"
        more = f", as do {len(taken) - 1} more of the project's" if taken[1:] else ""
        cause = f"the file already exists{more}"
        raise SuiteError([Problem(path=taken[0], cause=cause, hint=hint)])
    with ExitStack() as undo:
        for path, content in project.files.items():
            try:
                for folder in _missing_folders(path):
                    folder.mkdir()
                    undo.callback(folder.rmdir)
                with path.open("xb") as file:
                    undo.callback(path.unlink)
                    file.write(content)
            except OSError as error:
                raise SuiteError([file_error(path, "written", error)]) from None
        undo.pop_all()


def _missing_folders(path: Path) -> Iterator[Path]:
    return (folder for folder in reversed(path.parents) if not os.path.lexists(folder))


def _holds(scenario: Scenario) -> bool:
    """In a checkout, people's own scenarios lie among ours, and have no derivation to go by."""
    game, derivation = variant_of(scenario), scenario.derivation
    if game.plays_as_our_engine:
        return True
    if derivation is None or derivation.changed or derivation.too_large:
        return False
    return not game.why_left_out(scenario.fen_as_written)


def _copy(suite: Suite, kept: list[Scenario], rules: HouseRules) -> bytes:
    """Descriptions argue from our rules, so those that touch a changed rule are left out."""
    file, game = SuiteFile.open(suite.path), variant_of(kept[0])
    if game.plays_as_our_engine:
        return file.content
    changed = rules.changed_rules
    turns_differ = not changed.isdisjoint(("dice", "micro-moves"))
    scenarios = [file.data(scenario.id) for scenario in kept]
    for scenario, data in zip(kept, scenarios, strict=True):
        if turns_differ or changed.intersection(scenario.tags):
            data.pop("description", None)
    is_retitled = suite.name == "maximum_rule" and "maximum" in changed
    title = game.rules["maximum"] if is_retitled else suite.title
    return _json({"$schema": "../schema.json", "title": title, "scenarios": scenarios})


def _as_text(title: str) -> str:
    """Markdown, and a theme's templates, would take some characters for markup."""
    return re.sub(r"[^\w ,.:;'()!?-]|_", lambda mark: f"&#{ord(mark[0])};", title)


def _json(data: Mapping[str, Any]) -> bytes:
    return _encoded(Layout().render(dict(data)) + "\n")


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
