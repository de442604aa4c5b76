"""Changes stored scenarios. Each change rereads its file, so only edits of one scenario clash."""

from collections.abc import Callable, Sequence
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
from dicechess_scenarios._model import standing_reviews
from dicechess_scenarios._suites import by_listing_name, merge_scenario

from .drafts import content_of, draft_of, fields_of, revision, scenario_fields, stored
from .requests import Json, RefusalError
from .review_queue import ReviewQueue
from .storage import Storage
from .suite_cache import SuiteCache, unrenewed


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
        self.cache = SuiteCache()
        self.queue = ReviewQueue()

    def find(self, suite: str, scenario_id: str) -> tuple[str, Scenario]:
        """`suite` is the suite's key, its bare name, or its name in the catalog."""
        suites = self.storage.suites()
        listed = by_listing_name(suites.values()).get(suite)
        for key, candidate in suites.items():
            is_meant = suite in (key, candidate.name) or candidate is listed
            if is_meant and (found := _scenario(candidate, scenario_id)):
                return key, found
        raise RefusalError(f"the suite {suite} has no scenario {scenario_id}", 404)

    def add(self, fields: Json, destination: Destination, skip_if_stored: bool = False) -> Json:
        """Add a scenario. A retry sets `skip_if_stored`: the first try may have succeeded."""
        wanted = scenario_from_dict(fields)
        return self._change(
            lambda: (
                (skip_if_stored and self._already_stored(wanted))
                or self._append(fields, destination)
            )
        )

    def update(
        self, origin: Origin, fields: Json, destination: Destination, base: Json | None = None
    ) -> Json:
        """Save an edit, and move the scenario if the destination is another suite.

        Given the `base` fields that the edit started from, it is merged with any made since.
        """
        mine = scenario_from_dict(fields)

        def change() -> Json:
            file, old = self._open(origin) if base else self._open_unchanged(origin)
            edited, written = mine, fields
            if base and revision(start := scenario_from_dict(base)) != revision(old):
                edited = _merged(origin, start, mine, old)
                written = fields_of(draft_of(edited))
            data = _edited(file.data(old.id), old, written, edited)
            if destination.suite != origin.suite:
                saved = self._move(origin, file, data, destination)
            else:
                saved = self._save(origin.suite, file, file.replace(old.id, data))
            return saved if revision(edited) == revision(mine) else saved | {"merged": True}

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
            self.cache.remember_reviewed(old)
            moment = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
            reviewed = file.add_review(old.id, review | {"on": moment, "digest": digest})
            if reviewed.reviewed_content and not unrenewed(reviewed):
                reviewed = file.replace(old.id, file.data(old.id) | {"reviewedContent": None})
            return self._save(origin.suite, file, reviewed)

        return self._change(change)

    def _change(self, change: Callable[[], Json]) -> Json:
        with self.storage.changing():
            try:
                return change()
            except ConflictError:  # another program wrote the file just after it was read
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

    def _already_stored(self, wanted: Scenario) -> Json | None:
        for key, suite in self.storage.suites().items():
            for scenario in suite.scenarios:
                if scenario.title == wanted.title and revision(scenario) == revision(wanted):
                    return stored(key, scenario)
        return None

    def _append(self, data: Json, destination: Destination, comments: Sequence[str] = ()) -> Json:
        key, title = destination.suite, destination.new_title
        key, file = (key, self.storage.open(key)) if key else self.storage.create(title)
        data = data | {"id": _free_id(scenario_from_dict(data).id, file.suite)}
        return self._save(key, file, file.append(data, comments))

    def _move(self, origin: Origin, file: SuiteFile, data: Json, destination: Destination) -> Json:
        """Write the copy first, so that a failure between the two writes loses nothing."""
        saved = self._append(data, destination, file.take(origin.id))
        try:
            self.storage.save(origin.suite, file)
        except SuiteError as error:
            return saved | {"warning": f"It was copied, but the original is still there: {error}"}
        return saved


Operation = Callable[[Store, Json], Json]


def _merged(origin: Origin, base: Scenario, mine: Scenario, theirs: Scenario) -> Scenario:
    """Merge two edits. A conflict is refused, with the draft that keeping each side would give."""
    merge = merge_scenario(scenario_fields(base), scenario_fields(mine), scenario_fields(theirs))
    try:
        with_mine, with_theirs = scenario_from_dict(merge.ours), scenario_from_dict(merge.theirs)
    except SuiteError:  # for example, one side added dice and the other chose classical chess
        with_mine, with_theirs = mine, theirs
    if revision(with_mine) == revision(with_theirs):
        return with_mine
    sides = {"mine": with_mine, "theirs": with_theirs}
    raise _conflict(
        "changed after you opened it",
        stored(origin.suite, theirs),
        keeping={side: {"dfen": s.dfen, "draft": draft_of(s)} for side, s in sides.items()},
    )


def _edited(data: Json, old: Scenario, fields: Json, edited: Scenario) -> Json:
    """Apply an edit to the stored JSON. The id is written out: a derived one would change."""
    kept = ["fen", "dice"] if edited.fen_as_written == old.fen_as_written else []
    kept += [name for name in ("title", "variant") if getattr(edited, name) == getattr(old, name)]
    data = data | {name: fields[name] for name in fields if name not in kept} | {"id": old.id}
    if edited.digest != old.digest and standing_reviews(old):
        data["reviewedContent"] = content_of(old)  # to show its reviewers what has changed
    return data


def _scenario(suite: Suite, scenario_id: str) -> Scenario | None:
    return next((scenario for scenario in suite.scenarios if scenario.id == scenario_id), None)


def _free_id(wanted: str, suite: Suite) -> str:
    taken = {scenario.id for scenario in suite.scenarios}
    names = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)


def _conflict(what_happened: str, theirs: Json | None, **details: Json) -> RefusalError:
    return RefusalError(f"this scenario {what_happened}", 409, theirs=theirs, **details)
