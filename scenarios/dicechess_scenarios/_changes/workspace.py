"""The suites as a merge changes them. Each file is edited once, at the end."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from .._model import Scenario, Suite
from .._suites import Clues, SuiteFile, find_by_clues, scenario_from_dict, slug_of
from .file import Data

Open = Callable[[str], SuiteFile]
Create = Callable[[str, str], tuple[str, SuiteFile]]  # from a wished-for key and a title

_DERIVED_ID = re.compile(r"(.+)-[0-9a-f]{10}(-[0-9]+)?")


@dataclass(eq=False)
class TrackedScenario:
    """A scenario, and what is to become of it. ``home`` is None for one that is being added."""

    suite: str
    scenario: Scenario
    home: str | None
    edited: Data | None = None
    is_deleted: bool = False
    copy: "TrackedScenario | None" = None  # the sender's side of a conflict


class Workspace:
    def __init__(self, suites: Mapping[str, Suite], open_file: Open, create: Create) -> None:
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
        return [tracked for tracked in self._by_id.get(scenario_id, ()) if not tracked.is_deleted]

    def find(self, suite: str, scenario_id: str, clues: Clues) -> TrackedScenario | None:
        """The scenario, also if it has moved to another suite or its derived id has changed."""
        key, named = self.key_of(suite), self.named(scenario_id)
        if found := next((tracked for tracked in named if tracked.suite == key), None):
            return found
        if derived := _DERIVED_ID.fullmatch(scenario_id):
            if len(named) == 1:
                return named[0]
            named = named or self._without_an_id(key)
            titles = (tracked.scenario.title for tracked in named)
            title = clues.title or next((t for t in titles if slug_of(t) == derived[1]), "")
            clues = clues._replace(title=title)
        elif key is None and len(named) == 1:
            return named[0]
        scenario = find_by_clues(clues, [tracked.scenario for tracked in named])
        return next((tracked for tracked in named if tracked.scenario is scenario), None)

    def data(self, tracked: TrackedScenario) -> Data:
        return tracked.edited or self._file(tracked.home or tracked.suite).data(tracked.scenario.id)

    def change(self, tracked: TrackedScenario, data: Data) -> None:
        """The id is written down, so that whatever follows in the file still finds it."""
        changed = scenario_from_dict(data)
        if changed.id != tracked.scenario.id:
            data = data | {"id": tracked.scenario.id}
            changed = scenario_from_dict(data)
        tracked.edited, tracked.scenario = data, changed

    def add(self, key: str, scenario_id: str, data: Data) -> TrackedScenario:
        data = data | {"id": scenario_id}
        tracked = TrackedScenario(key, scenario_from_dict(data), None, data)
        self._by_id[scenario_id].append(tracked)
        return tracked

    def files(self) -> dict[str, SuiteFile]:
        """Make the edits. Those files come first that only gain, in case a save is cut short."""
        edits: defaultdict[str, dict[str, Data]] = defaultdict(dict)
        additions: defaultdict[str, list[Data]] = defaultdict(list)
        leaving = []
        for tracked in (tracked for same in self._by_id.values() for tracked in same):
            if tracked.home and (tracked.is_deleted or tracked.home != tracked.suite):
                leaving.append((tracked.home, tracked, self.data(tracked)))
            elif tracked.edited and tracked.home:
                edits[tracked.home][tracked.scenario.id] = tracked.edited
            elif tracked.edited and not tracked.is_deleted:
                additions[tracked.suite].append(tracked.edited)
        for key, scenarios in edits.items():
            self._file(key).update(scenarios)
        for home, tracked, _ in leaving:
            if tracked.is_deleted:
                self._file(home).delete(tracked.scenario.id)
        for home, tracked, data in leaving:
            if not tracked.is_deleted:
                comments = self._file(home).take(tracked.scenario.id)
                self._file(tracked.suite).append(data, comments)
        for key, added in additions.items():
            self._file(key).extend(added)
        losing = {home for home, _, _ in leaving}
        changed = {*edits, *additions, *losing, *(tracked.suite for _, tracked, _ in leaving)}
        return {key: self._files[key] for key in sorted(changed, key=lambda k: (k in losing, k))}

    def _file(self, key: str) -> SuiteFile:
        if key not in self._files:
            self._files[key] = self._open(key)
        return self._files[key]

    def _without_an_id(self, key: str | None) -> list[TrackedScenario]:
        """Those whose id in the file is derived, and so may have been another."""
        if key is not None and key not in self._unnamed:
            tracked = (h for same in self._by_id.values() for h in same if h.home == key)
            derived = (h for h in tracked if _DERIVED_ID.fullmatch(h.scenario.id))
            self._unnamed[key] = [
                h for h in derived if not self._file(key).data(h.scenario.id).get("id")
            ]
        return [tracked for tracked in self._unnamed.get(key or "", ()) if not tracked.is_deleted]
