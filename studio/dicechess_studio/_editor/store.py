"""Changes stored scenarios. Each change rereads its file, so only edits of one scenario clash."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from dicechess_scenarios import (
    ConflictError,
    Scenario,
    SuiteError,
    SuiteFile,
    scenario_from_dict,
)
from dicechess_scenarios._house_rules import games_of
from dicechess_scenarios._model import standing_reviews, threads
from dicechess_scenarios._suites import by_listing_name, merge_scenario
from dicechess_scenarios._variants import Games

from .deletion import free_id, put_back, record_of
from .drafts import content_of, draft_of, fields_of, revision, scenario_fields, stored, version_of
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

    @property
    def games(self) -> Games:
        return games_of(self.storage.house_rules())

    def find(self, suite: str, scenario_id: str) -> tuple[str, Scenario]:
        """`suite` is the suite's key, its bare name, or its name in the catalog."""
        suites = self.storage.suites()
        listed = by_listing_name(suites.values()).get(suite)
        for key, candidate in suites.items():
            is_meant = suite in (key, candidate.name) or candidate is listed
            if is_meant and (found := candidate.by_id.get(scenario_id)):
                return key, found
        raise RefusalError(f"the suite {suite} has no scenario {scenario_id}", 404)

    def add(self, fields: Json, destination: Destination) -> Json:
        scenario_from_dict(fields)  # an invalid one must not cause the bundled suites to be copied
        return self._change(lambda: self._append(fields, destination))

    def saved_as(self, fields: Json, others: Collection[tuple[str, str]]) -> Origin | None:
        """Where a save of these fields went, if it did. `others` were there before it."""
        wanted = scenario_from_dict(fields)
        with self.storage.changing():  # wait for that save, if it is still under way
            suites = self.storage.suites()
        for key, suite in suites.items():
            for scenario in suite.scenarios:
                is_candidate = scenario.title == wanted.title and (key, scenario.id) not in others
                if is_candidate and revision(scenario) == revision(wanted):
                    return Origin(key, scenario.id, revision(scenario))
        return None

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
            if self._key_of(destination) != origin.suite:
                saved = self._move(origin, file, data, destination)
            else:
                saved = self._save(origin.suite, file, file.replace(old.id, data))
            return saved if revision(edited) == revision(mine) else saved | {"merged": True}

        return self._change(change)

    def delete(self, origin: Origin, *, rehearse: bool = False) -> Json:
        """Return the record that `restore` takes. With `rehearse`, nothing is deleted."""

        def change() -> Json:
            file, old = self._open_unchanged(origin)
            record = record_of(origin.suite, file, old)
            if not rehearse:
                file.take(old.id)
                self.storage.save(origin.suite, file)
            return record

        return self._change(change)

    def restore(self, suite: str, suite_title: str, record: Json) -> Json:
        """Undo a deletion. If the suite is gone too, a new one gets its title."""

        def change() -> Json:
            try:
                key, file = suite, self.storage.open(suite)
            except RefusalError:
                key, file = self._open_or_create(Destination("", suite_title))
            return self._save(key, file, put_back(file, record))

        return self._change(change)

    def review(self, origin: Origin, digest: str, review: Json) -> Json:
        """Record a verdict, provided that the scenario is still what the reviewer looked at."""

        def change() -> Json:
            file, old = self._open(origin)
            if old.digest != digest:
                raise _conflict("changed while you were looking at it", stored(origin.suite, old))
            if _is_repeat(old, review):
                return stored(origin.suite, old)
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
        return stored(key, self.storage.in_game(scenario))

    def _open(self, origin: Origin) -> tuple[SuiteFile, Scenario]:
        if origin.suite in self.storage.suites():
            file = self.storage.open(origin.suite)
            if scenario := file.suite.by_id.get(origin.id):
                return file, self.storage.in_game(scenario)
        raise _conflict("was removed, moved or rewritten after you opened it", None)

    def _open_unchanged(self, origin: Origin) -> tuple[SuiteFile, Scenario]:
        file, scenario = self._open(origin)
        if revision(scenario) != origin.revision:
            raise _conflict("changed after you opened it", stored(origin.suite, scenario))
        return file, scenario

    def _key_of(self, destination: Destination) -> str:
        """Empty for a suite that is yet to be made. Another tab may just have made it."""
        title, suites = destination.new_title.casefold(), self.storage.suites()
        namesakes = (key for key, suite in suites.items() if suite.title.casefold() == title)
        return destination.suite or next(namesakes, "")

    def _open_or_create(self, destination: Destination) -> tuple[str, SuiteFile]:
        key = self._key_of(destination)
        return (key, self.storage.open(key)) if key else self.storage.create(destination.new_title)

    def _append(self, data: Json, destination: Destination, comments: Sequence[str] = ()) -> Json:
        key, file = self._open_or_create(destination)
        data = data | {"id": free_id(scenario_from_dict(data).id, file.suite)}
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
        keeping={side: version_of(s) for side, s in sides.items()},
    )


def _edited(data: Json, old: Scenario, fields: Json, edited: Scenario) -> Json:
    """Apply an edit to the stored JSON. The id is written out: a derived one would change."""
    kept = ["fen", "dice"] if edited.fen_as_written == old.fen_as_written else []
    kept += [name for name in ("title", "variant") if getattr(edited, name) == getattr(old, name)]
    data = data | {name: fields[name] for name in fields if name not in kept} | {"id": old.id}
    if edited.digest != old.digest and standing_reviews(old):
        data["reviewedContent"] = content_of(old)  # to show its reviewers what has changed
    return data


def _is_repeat(scenario: Scenario, review: Json) -> bool:
    """Whether the verdict is recorded already, as when it is retried after a lost reply."""
    if "answers" in review:
        return any(review.items() <= asdict(last).items() for last in scenario.reviews[-1:])
    own = [other for other in standing_reviews(scenario) if other.is_by(review["by"])]
    if review["verdict"] == "withdrawn":
        last = scenario.reviews[-1:]
        return not own or any(r.verdict == "withdrawn" and r.is_by(review["by"]) for r in last)
    if any(t.state == "replied" and t.messages[0].is_by(review["by"]) for t in threads(scenario)):
        return False  # the same words again reopen it
    latest = scenario.reviews[-1:]
    given = [*own, *(r for r in latest if r.is_by(review["by"]) and r.digest == scenario.digest)]
    return bool(given) and all(
        (other.verdict, other.note) == (review["verdict"], review["note"]) for other in given
    )


def _conflict(what_happened: str, theirs: Json | None, **details: Json) -> RefusalError:
    return RefusalError(f"this scenario {what_happened}", 409, theirs=theirs, **details)
