"""The editor's storage on a static site: the suites as built, plus one browser's edits."""

import copy
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from dicechess_scenarios import Scenario, Suite, SuiteError, SuiteFile
from dicechess_scenarios._house_rules import HouseRules
from dicechess_scenarios._suites import HOUSE_RULES_NAME, new_file_names

from .._editor import Json, Outline, RefusalError
from .built_game import BuiltGame


class BuiltSuites:
    """`texts` has each suite's text by its key, and any `game_text` by `HOUSE_RULES_NAME`.

    An *edit* is as in a changes file.
    """

    def __init__(self, texts: Mapping[str, str], outline: Outline | None = None) -> None:
        self._outline = outline or Outline()  # only a build needs it, for the queue
        self._game = BuiltGame(texts.get(HOUSE_RULES_NAME))
        self._texts = {key: text for key, text in texts.items() if key != HOUSE_RULES_NAME}
        self._built: dict[str, SuiteFile] = {}  # read when first wanted
        self._edited: dict[str, SuiteFile] = {}
        self._edits: list[Json] | None = []
        self._problems: list[str] = []
        self._saved: list[Json] = []

    def set_edits(self, edits: list[Json]) -> None:
        """Apply these edits to the built suites, replacing any earlier ones."""
        if edits == self._edits:
            return
        self._edits, self._edited, self._problems = edits, {}, []
        for edit in edits:
            try:
                self._apply(edit)
            except SuiteError as error:
                self._problems.append(f"An unsent edit cannot be shown: {error}")

    def _apply(self, edit: Json) -> None:
        key, scenario_id, data = edit["suite"], edit["id"], edit["scenario"]
        is_known = key in self._edited or key in self._texts
        file = self.open(key) if is_known else SuiteFile.create(key, edit.get("suiteTitle", ""))
        is_there = scenario_data(file, scenario_id) is not None
        if data is not None and is_there:
            file.replace(scenario_id, data)
        elif data is not None:
            file.append(data)
        elif is_there:
            file.delete(scenario_id)
        self._edited[key] = file

    def take_saved(self) -> list[Json]:
        """An edit for each scenario that was saved or deleted since the last call."""
        saved, self._saved = self._saved, []
        return saved

    def read_next(self) -> bool:
        """Read one more suite before it is needed, and return whether any is still unread."""
        unread = [key for key in self._texts if key not in self._built and key not in self._edited]
        if unread:
            self._file(unread[0])
        return len(unread) > 1

    def _keys(self) -> Iterable[str]:
        return dict.fromkeys([*self._texts, *self._edited])

    def _file(self, key: str) -> SuiteFile:
        if key not in self._edited and key not in self._built:
            content = self._texts[key].encode(errors="backslashreplace")
            self._built[key] = SuiteFile(Path(key), content, on_disk=True)
        return self._edited.get(key) or self._built[key]

    def suites(self) -> dict[str, Suite]:
        return {key: self._game.suite(self._file(key).suite) for key in self._keys()}

    def house_rules(self) -> HouseRules | None:
        return self._game.rules

    def in_game(self, scenario: Scenario) -> Scenario:
        return self._game.scenario(scenario)

    def outline(self) -> Outline:
        return self._outline

    def problems(self) -> list[str]:
        return self._problems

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
        header = {} if key in self._texts else {"suiteTitle": file.suite.title}
        for scenario_id in before | after:
            if before.get(scenario_id) != after.get(scenario_id):
                base, now = scenario_data(old, scenario_id), scenario_data(file, scenario_id)
                edit = {"suite": key, "id": scenario_id, "base": base, "scenario": now}
                self._saved.append(edit | header)
        self._edited[key] = file
        self._edits = None  # so that the next `set_edits` applies its edits again


def scenario_data(file: SuiteFile, scenario_id: str) -> Json | None:
    is_there = any(scenario.id == scenario_id for scenario in file.suite.scenarios)
    return file.data(scenario_id) if is_there else None
