"""The editor's storage on a static site: the suites as built, plus one browser's edits."""

import copy
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from dicechess_scenarios import Scenario, Suite, SuiteError, SuiteFile, scenario_from_dict
from dicechess_scenarios._house_rules import HouseRules
from dicechess_scenarios._suites import HOUSE_RULES_NAME, new_file_names

from .._editor import Json, Outline, RefusalError, Summary, summaries_of, summary_of
from .built_game import BuiltGame

INDEX_NAME = ""  # which is no suite's key


class _UnreadSuite(Suite):
    """Reading a large suite takes seconds in a browser, and most requests need only its names."""

    def __init__(self, key: str, listed: Json, read: Callable[[], Suite]) -> None:
        vars(self).update(listed["names"], path=Path(key), _read=read)

    @cached_property
    def scenarios(self) -> tuple[Scenario, ...]:
        suite: Suite = vars(self)["_read"]()
        return suite.scenarios


class _Edited(NamedTuple):
    """A file with some edits applied, and why any of them could not be."""

    file: SuiteFile
    edits: list[Json]
    problems: list[str]


class BuiltSuites:
    """`texts` has each suite's text by its key, any `game_text` by `HOUSE_RULES_NAME`, and any
    `index` as JSON by `INDEX_NAME`. With an index, a suite is read only for its scenarios.

    An *edit* is as in a changes file.
    """

    def __init__(self, texts: Mapping[str, str], outline: Outline | None = None) -> None:
        self._outline = outline or Outline()  # only a build needs it, for the queue
        self._game = BuiltGame(texts.get(HOUSE_RULES_NAME))
        self._texts = texts
        self.built_keys = dict.fromkeys(k for k in texts if k not in (HOUSE_RULES_NAME, INDEX_NAME))
        self._built: dict[str, SuiteFile] = {}  # read when first wanted
        self._edits: dict[str, list[Json]] = {}
        self._edited: dict[str, _Edited] = {}
        self._written: dict[str, SuiteFile] = {}  # until the browser's edits include them
        self._saved: list[Json] = []

    @cached_property
    def index(self) -> Json:
        """The names of each suite as built, and the summaries of its scenarios."""
        if text := self._texts.get(INDEX_NAME):
            return dict(json.loads(text))
        suites = {key: self._built_file(key).suite for key in self.built_keys}
        return {
            key: {
                "names": {"name": suite.name, "title": suite.title},
                "summaries": list(summaries_of({key: suite})),
            }
            for key, suite in suites.items()
        }

    def set_edits(self, edits: list[Json]) -> None:
        """These replace any earlier ones, and are applied when their suite is read."""
        self._edits, self._written = {}, {}
        for edit in edits:
            needed = {name: edit.get(name, "") for name in ("id", "scenario", "suiteTitle")}
            self._edits.setdefault(edit["suite"], []).append(needed)

    def take_saved(self) -> list[Json]:
        """An edit for each scenario that was saved or deleted since the last call."""
        saved, self._saved = self._saved, []
        return saved

    def _keys(self) -> Iterable[str]:
        return dict.fromkeys([*self.built_keys, *self._edits, *self._written])

    def _built_file(self, key: str) -> SuiteFile:
        if key not in self._built:
            content = self._texts[key].encode(errors="backslashreplace")
            self._built[key] = SuiteFile(Path(key), content, on_disk=True)
        return self._built[key]

    def _with_edits(self, key: str) -> _Edited:
        """Edits that only follow those of last time are applied to its file."""
        edits, last = self._edits.get(key, []), self._edited.get(key)
        if last is None or last.edits != edits[: len(last.edits)]:
            is_built = key in self.built_keys
            file = (
                self._built_file(key) if is_built else SuiteFile.create(key, edits[0]["suiteTitle"])
            )
            last = _Edited(file, [], [])
        file, problems = copy.copy(last.file), list(last.problems)
        for edit in edits[len(last.edits) :]:
            try:
                _apply(edit, file)
            except SuiteError as error:
                problems.append(f"An unsent edit cannot be shown: {error}")
        self._edited[key] = _Edited(file, edits, problems)
        return self._edited[key]

    def _file(self, key: str) -> SuiteFile:
        return self._written.get(key) or self._with_edits(key).file

    def _suite(self, key: str) -> Suite:
        return self._game.suite(self._file(key).suite)

    def suites(self) -> dict[str, Suite]:
        return {
            key: _UnreadSuite(key, self.index[key], partial(self._suite, key))
            if key in self.built_keys and key not in self._built
            else self._suite(key)
            for key in self._keys()
        }

    def summaries(self) -> Iterator[Summary]:
        for key in self._keys():
            built = self.index[key]["summaries"] if key in self.built_keys else ()
            by_id = {summary.id: summary for summary in map(Summary._make, built)}
            for edit in self._edits.get(key, ()):
                if edit["scenario"] is None:
                    by_id.pop(edit["id"], None)
                    continue
                with suppress(SuiteError):  # `problems` has it
                    by_id[edit["id"]] = summary_of(key, scenario_from_dict(edit["scenario"]))
            yield from by_id.values()

    def house_rules(self) -> HouseRules | None:
        return self._game.rules

    def in_game(self, scenario: Scenario) -> Scenario:
        return self._game.scenario(scenario)

    def outline(self) -> Outline:
        return self._outline

    def problems(self) -> list[str]:
        return [problem for key in self._edits for problem in self._with_edits(key).problems]

    def copies_to(self) -> None:
        return None

    def changing(self) -> AbstractContextManager[object]:
        return nullcontext()

    def open(self, key: str) -> SuiteFile:
        if key not in self._keys():
            raise RefusalError(f"there is no suite {key}", 404)
        return copy.copy(self._file(key))

    def create(self, title: str) -> tuple[str, SuiteFile]:
        taken = {suite.name for suite in self.suites().values()}
        key = next(new_file_names(title, taken))
        return key, SuiteFile.create(key, title)

    def save(self, key: str, file: SuiteFile) -> None:
        old = self._file(key) if key in self._keys() else SuiteFile.create(key)
        before, after = ({s.id: s for s in f.suite.scenarios} for f in (old, file))
        header = {} if key in self.built_keys else {"suiteTitle": file.suite.title}
        for scenario_id in before | after:
            if before.get(scenario_id) != after.get(scenario_id):
                base, now = scenario_data(old, scenario_id), scenario_data(file, scenario_id)
                edit = {"suite": key, "id": scenario_id, "base": base, "scenario": now}
                self._saved.append(edit | header)
        self._written[key] = file


def _apply(edit: Json, file: SuiteFile) -> None:
    scenario_id, data = edit["id"], edit["scenario"]
    is_there = scenario_id in file.suite.by_id
    if data is not None and is_there:
        file.replace(scenario_id, data)
    elif data is not None:
        file.append(data)
    elif is_there:
        file.delete(scenario_id)


def scenario_data(file: SuiteFile, scenario_id: str) -> Json | None:
    return file.data(scenario_id) if scenario_id in file.suite.by_id else None
