"""The suites as a merge changes them. Each file is edited once, at the end."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import PurePosixPath

from .._model import Review, Scenario, Suite
from .._suites import (
    SuiteFile,
    fast_replace,
    games_in_folder,
    scenario_from_dict,
    scenario_in,
    with_review,
)
from .file_edits import EditedFile, FileEdits
from .identity import Data

OpenSuite = Callable[[str], SuiteFile]
CreateSuite = Callable[[str, str], tuple[str, SuiteFile]]  # from a preferred key and a title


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
        self._paths = {key: suite.path for key, suite in suites.items()}
        self._files: dict[str, FileEdits] = {}
        self._created: dict[str, str] = {}
        self._all = [TrackedScenario(key, s, key) for key in suites for s in suites[key].scenarios]
        self._by_id: defaultdict[str, list[TrackedScenario]] = defaultdict(list)
        for target in self._all:
            self._by_id[target.scenario.id].append(target)
        self._existing_key = cache(self._find_key)
        self._games_in = cache(games_in_folder)

    def key_of(self, wanted: str) -> str | None:
        """Our key for the site's, which may have been built from a folder above or below ours."""
        return self._created.get(wanted) or self._existing_key(wanted)

    def _find_key(self, wanted: str) -> str | None:
        if wanted in self._titles:
            return wanted
        keys = [
            k for k in self._titles if f"/{k}".endswith(f"/{wanted}") or wanted.endswith(f"/{k}")
        ]
        return keys[0] if len(keys) == 1 else None

    def destination(self, wanted: str, title: str) -> str:
        """The key of the suite, which is made if there is none."""
        titled = (key for key in self._titles if title and self._titles[key] == title)
        if key := self.key_of(wanted) or next(titled, None):
            return key
        key, file = self._create(wanted, title or PurePosixPath(wanted).stem)
        self._created[wanted], self._files[key] = key, FileEdits(file, is_new=True)
        return key

    def reviewed_digest(self, target: TrackedScenario) -> str:
        """The digest that the studio shows, which house rules change in a bundled scenario."""
        if path := self._paths.get(target.suite):
            return scenario_in(self._games_in(path.parent), target.scenario).digest
        return target.scenario.digest

    def named(self, scenario_id: str) -> list[TrackedScenario]:
        return [target for target in self._by_id.get(scenario_id, ()) if not target.is_deleted]

    def in_suite(self, key: str | None, scenario_id: str) -> TrackedScenario | None:
        return next((target for target in self.named(scenario_id) if target.suite == key), None)

    def with_digest(self, digest: str) -> list[TrackedScenario]:
        found = self._by_digest.get(digest, ())
        return [t for t in found if not t.is_deleted and t.scenario.digest == digest]

    @cached_property
    def _by_digest(self) -> dict[str, list[TrackedScenario]]:
        index = defaultdict(list)
        for target in self._all:
            index[target.scenario.digest].append(target)
        return index

    def data(self, target: TrackedScenario) -> Data:
        return target.edited or self._file(target.home or target.suite).data(target.scenario.id)

    def change(self, target: TrackedScenario, data: Data) -> None:
        """A derived id that would change is made explicit, so that later changes still find it."""
        changed = scenario_from_dict(data)
        if changed.id != target.scenario.id:
            data = {"id": None} | data | {"id": target.scenario.id}
            changed = scenario_from_dict(data)
        target.edited, target.scenario = data, changed

    def add_review(self, target: TrackedScenario, review: Review, written: Data) -> None:
        """The review is known to be valid, so the scenario is not read again."""
        reviews = target.scenario.reviews
        target.edited = with_review(self.data(target), reviews, written)
        target.scenario = fast_replace(target.scenario, reviews=(*reviews, review))

    def add(self, key: str, scenario_id: str, data: Data) -> TrackedScenario:
        data = data | {"id": scenario_id}
        target = TrackedScenario(key, scenario_from_dict(data), None, data)
        self._all.append(target)
        self._by_id[scenario_id].append(target)
        return target

    def files(self) -> dict[str, EditedFile]:
        """Apply the edits. Files that lose scenarios come last, in case saving is interrupted."""
        changed, losing = set(), set()
        for target in self._all:
            name, home = target.scenario.id, target.home
            if home and target.is_deleted:
                self._file(home).delete(name)
                losing.add(home)
            elif home != target.suite and not target.is_deleted:
                comments = self._file(home).take(name) if home else ()
                self._file(target.suite).add(self.data(target) | {"id": name}, comments)
                changed.add(target.suite)
                losing |= {home} if home else set()
            elif home and target.edited:
                self._file(home).replace(name, target.edited)
                changed.add(home)
        keys = (*sorted(changed - losing), *sorted(losing))
        return {key: self._files[key].finish() for key in keys}

    def _file(self, key: str) -> FileEdits:
        if key not in self._files:
            self._files[key] = FileEdits(self._open(key))
        return self._files[key]
