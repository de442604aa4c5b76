"""Changes to stored scenarios. Each reads its file afresh, so only the same scenario conflicts."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count

from dicechess_scenarios import (
    ConflictError,
    Scenario,
    Suite,
    SuiteError,
    SuiteFile,
    scenario_from_dict,
)
from dicechess_scenarios._suites import by_listing_name

from .drafts import revision, stored
from .requests import Json, RefusalError
from .storage import Storage


@dataclass(frozen=True)
class Origin:
    """A stored scenario, and the revision of it that the editor loaded."""

    suite: str
    id: str
    revision: str = ""


@dataclass(frozen=True)
class Destination:
    """A suite's key, or else the title of a new suite."""

    suite: str
    new_title: str = ""


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def find(self, suite: str, scenario_id: str) -> tuple[str, Scenario]:
        """By the suite's key, or by its bare name, or as the catalog tells namesakes apart."""
        suites = self.storage.suites()
        listed = by_listing_name(suites.values()).get(suite)
        for key, candidate in suites.items():
            is_meant = suite in (key, candidate.name) or candidate is listed
            if is_meant and (found := _scenario(candidate, scenario_id)):
                return key, found
        raise RefusalError(f"the suite {suite} has no scenario {scenario_id}", 404)

    def add(self, fields: Json, destination: Destination) -> Json:
        scenario_from_dict(fields)
        return self._change(lambda: self._append(fields, destination))

    def update(self, origin: Origin, fields: Json, destination: Destination) -> Json:
        """Save an edit, and move the scenario if the destination is another suite."""
        edited = scenario_from_dict(fields)

        def change() -> Json:
            file, old = self._open_unchanged(origin)
            data = _edited(file.data(old.id), old, fields, edited)
            if destination.suite != origin.suite:
                return self._move(origin, file, data, destination)
            return self._save(origin.suite, file, file.replace(old.id, data))

        return self._change(change)

    def delete(self, origin: Origin) -> Json:
        def change() -> Json:
            file, old = self._open_unchanged(origin)
            file.delete(old.id)
            self.storage.save(origin.suite, file)
            return {}

        return self._change(change)

    def review(self, origin: Origin, digest: str, review: Json) -> Json:
        """Record a verdict, provided that the scenario is still what the reviewer looked at."""

        def change() -> Json:
            file, old = self._open(origin)
            if old.digest != digest:
                raise _conflict("changed while you were looking at it", stored(origin.suite, old))
            data = file.data(old.id)
            earlier = data["reviews"] if old.reviews else []
            moment = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
            entry = review | {"on": moment, "digest": digest}
            # A lone review may be written without its list.
            data["reviews"] = [*(earlier if isinstance(earlier, list) else [earlier]), entry]
            return self._save(origin.suite, file, file.replace(old.id, data))

        return self._change(change)

    def _change(self, change: Callable[[], Json]) -> Json:
        with self.storage.changing():
            try:
                return change()
            except ConflictError:  # another program wrote in the instant since it was read
                return change()

    def _save(self, key: str, file: SuiteFile, scenario: Scenario) -> Json:
        self.storage.save(key, file)
        return stored(key, scenario)

    def _open(self, origin: Origin) -> tuple[SuiteFile, Scenario]:
        if origin.suite in self.storage.suites():
            file = self.storage.open(origin.suite)
            if scenario := _scenario(file.suite, origin.id):
                return file, scenario
        raise _conflict("was removed, moved or rewritten after you opened it", None)

    def _open_unchanged(self, origin: Origin) -> tuple[SuiteFile, Scenario]:
        file, scenario = self._open(origin)
        if revision(scenario) != origin.revision:
            raise _conflict("changed after you opened it", stored(origin.suite, scenario))
        return file, scenario

    def _append(self, data: Json, destination: Destination) -> Json:
        key, title = destination.suite, destination.new_title
        key, file = (key, self.storage.open(key)) if key else self.storage.create(title)
        saved = file.append(data | {"id": _free_id(scenario_from_dict(data).id, file.suite)})
        return self._save(key, file, saved)

    def _move(self, origin: Origin, file: SuiteFile, data: Json, destination: Destination) -> Json:
        """The copy comes first, so a failure between the two writes leaves two, never none."""
        file.delete(origin.id)
        saved = self._append(data, destination)
        try:
            self.storage.save(origin.suite, file)
        except SuiteError as error:
            return saved | {"warning": f"It was copied, but the original is still there: {error}"}
        return saved


def _edited(data: Json, old: Scenario, fields: Json, edited: Scenario) -> Json:
    """The stored JSON with the edit laid over it. The id is pinned, as a derived one would move."""
    kept = ["fen", "dice"] if edited.dfen == old.dfen else []  # even rights that reading drops
    kept += [name for name in ("title", "variant") if getattr(edited, name) == getattr(old, name)]
    return data | {name: fields[name] for name in fields if name not in kept} | {"id": old.id}


def _scenario(suite: Suite, scenario_id: str) -> Scenario | None:
    return next((scenario for scenario in suite.scenarios if scenario.id == scenario_id), None)


def _free_id(wanted: str, suite: Suite) -> str:
    taken = {scenario.id for scenario in suite.scenarios}
    names = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)


def _conflict(what_happened: str, theirs: Json | None) -> RefusalError:
    return RefusalError(f"this scenario {what_happened}", 409, theirs=theirs)
