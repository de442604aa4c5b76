"""The suites as a merge changes them. Each file is edited once, at the end."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from .._model import Scenario, Suite
from .._suites import Clues, SuiteFile, find_by_clues, scenario_from_dict, slug_of
from .file import Data

OpenSuite = Callable[[str], SuiteFile]
CreateSuite = Callable[[str, str], tuple[str, SuiteFile]]  # from a preferred key and a title

_DERIVED_ID = re.compile(r"(.+)-[0-9a-f]{10}(-[0-9]+)?")


@dataclass(eq=False)
class TrackedScenario:
    """A scenario and its pending change. ``home`` is its original suite, or None if it is new."""

    suite: str
    scenario: Scenario
    home: str | None
    edited: Data | None = None
    is_deleted: bool = False
    copy: "TrackedScenario | None" = None  # the sender's side of a conflict


class Workspace:
    def __init__(
        self, suites: Mapping[str, Suite], open_file: OpenSuite, create: CreateSuite
    ) -> None:
        self._open, self._create = open_file, create
        self._titles = {key: suite.title for key, suite in suites.items()}
        self._files: dict[str, SuiteFile] = {}
        self._created: dict[str, str] = {}
        self._unnamed: dict[str, list[TrackedScenario]] = {}
        self._by_id: defaultdict[str, list[TrackedScenario]] = defaultdict(list)
        for key, suite in suites.items():
            for scenario in suite.scenarios:
                self._by_id[scenario.id].append(TrackedScenario(key, scenario, key))

    def key_of(self, wanted: str) -> str | None:
        """Our key for the site's, which may have been built from a folder above or below ours."""
        if wanted in self._titles:
            return wanted
        alike = [
            k for k in self._titles if f"/{k}".endswith(f"/{wanted}") or wanted.endswith(f"/{k}")
        ]
        return self._created.get(wanted) or (alike[0] if len(alike) == 1 else None)

    def destination(self, wanted: str, title: str) -> str:
        """The key of the suite, which is made if there is none."""
        titled = (key for key in self._titles if title and self._titles[key] == title)
        if key := self.key_of(wanted) or next(titled, None):
            return key
        key, self._files[key] = self._create(wanted, title or PurePosixPath(wanted).stem)
        self._created[wanted] = key
        return key

    def named(self, scenario_id: str) -> list[TrackedScenario]:
        return [target for target in self._by_id.get(scenario_id, ()) if not target.is_deleted]

    def find(self, suite: str, scenario_id: str, clues: Clues) -> TrackedScenario | None:
        """The scenario, also if it has moved to another suite or its derived id has changed."""
        key, named = self.key_of(suite), self.named(scenario_id)
        if found := next((target for target in named if target.suite == key), None):
            return found
        if derived := _DERIVED_ID.fullmatch(scenario_id):
            if len(named) == 1:
                return named[0]
            named = named or self._without_an_id(key)
            titles = (target.scenario.title for target in named)
            title = clues.title or next((t for t in titles if slug_of(t) == derived[1]), "")
            clues = clues._replace(title=title)
        elif key is None and len(named) == 1:
            return named[0]
        scenario = find_by_clues(clues, [target.scenario for target in named])
        return next((target for target in named if target.scenario is scenario), None)

    def data(self, target: TrackedScenario) -> Data:
        return target.edited or self._file(target.home or target.suite).data(target.scenario.id)

    def change(self, target: TrackedScenario, data: Data) -> None:
        """A derived id that would change is made explicit, so that later changes still find it."""
        changed = scenario_from_dict(data)
        if changed.id != target.scenario.id:
            data = data | {"id": target.scenario.id}
            changed = scenario_from_dict(data)
        target.edited, target.scenario = data, changed

    def add(self, key: str, scenario_id: str, data: Data) -> TrackedScenario:
        data = data | {"id": scenario_id}
        target = TrackedScenario(key, scenario_from_dict(data), None, data)
        self._by_id[scenario_id].append(target)
        return target

    def files(self) -> dict[str, SuiteFile]:
        """Apply the edits. Files that lose scenarios come last, in case saving is interrupted."""
        edits: defaultdict[str, dict[str, Data]] = defaultdict(dict)
        additions: defaultdict[str, list[Data]] = defaultdict(list)
        leaving = []
        for target in (target for same in self._by_id.values() for target in same):
            if target.home and (target.is_deleted or target.home != target.suite):
                leaving.append((target.home, target, self.data(target)))
            elif target.edited and target.home:
                edits[target.home][target.scenario.id] = target.edited
            elif target.edited and not target.is_deleted:
                additions[target.suite].append(target.edited)
        for key, scenarios in edits.items():
            self._file(key).update(scenarios)
        for home, target, _ in leaving:
            if target.is_deleted:
                self._file(home).delete(target.scenario.id)
        for home, target, data in leaving:
            if not target.is_deleted:
                comments = self._file(home).take(target.scenario.id)
                self._file(target.suite).append(data, comments)
        for key, added in additions.items():
            self._file(key).extend(added)
        losing = {home for home, _, _ in leaving}
        changed = {*edits, *additions, *losing, *(target.suite for _, target, _ in leaving)}
        return {key: self._files[key] for key in sorted(changed, key=lambda k: (k in losing, k))}

    def _file(self, key: str) -> SuiteFile:
        if key not in self._files:
            self._files[key] = self._open(key)
        return self._files[key]

    def _without_an_id(self, key: str | None) -> list[TrackedScenario]:
        """The suite's scenarios with a derived id, which an edit may have changed."""
        if key is not None and key not in self._unnamed:
            target = (t for same in self._by_id.values() for t in same if t.home == key)
            derived = (t for t in target if _DERIVED_ID.fullmatch(t.scenario.id))
            self._unnamed[key] = [
                t for t in derived if not self._file(key).data(t.scenario.id).get("id")
            ]
        return [target for target in self._unnamed.get(key or "", ()) if not target.is_deleted]
