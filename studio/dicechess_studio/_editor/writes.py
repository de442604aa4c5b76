"""The operations that change a suite."""

from contextlib import suppress

from dicechess import DiceChessError
from dicechess_scenarios import SuiteError

from .drafts import fields_of, given
from .requests import Json, RefusalError, field, objects
from .store import Destination, Operation, Origin, Store


def _save(store: Store, body: Json) -> Json:
    fields = fields_of(field(body, "draft", dict))
    if not given(fields):
        raise RefusalError("mark the legal moves first, or say what else is expected", 422)
    destination = Destination(
        field(body, "suite", str, ""), field(body, "newSuite", str, "").strip()
    )
    if not (destination.suite or destination.new_title):
        raise RefusalError("choose a suite, or name a new one", 422)
    if earlier := _unconfirmed_save(store, field(body, "unconfirmed", dict, {})):
        origin, base = earlier
        return store.update(origin, fields, destination, base)
    if body.get("origin") is None:
        return store.add(fields, destination)
    base = field(body, "base", dict, {})
    return store.update(_origin(body), fields, destination, fields_of(base) if base else None)


def _unconfirmed_save(store: Store, unconfirmed: Json) -> tuple[Origin, Json] | None:
    """If a save whose reply was lost did succeed, this one is an edit of what that one wrote."""
    refs = objects(unconfirmed, "others")
    others = {(field(ref, "suite", str), field(ref, "id", str)) for ref in refs}
    for draft in reversed(objects(unconfirmed, "drafts")):
        with suppress(DiceChessError, RefusalError, SuiteError):  # that save was refused as well
            if origin := store.saved_as(fields := fields_of(draft), others):
                return origin, fields
    return None


def _delete(store: Store, body: Json) -> Json:
    return store.delete(_origin(body), rehearse=field(body, "rehearse", bool, False))


def _restore(store: Store, body: Json) -> Json:
    record = field(body, "deleted", dict)
    return store.restore(field(record, "suite", str), field(record, "suiteTitle", str), record)


def _review(store: Store, body: Json) -> Json:
    review = {name: field(body, name, str, "").strip() for name in ("by", "verdict", "note")}
    if not review["by"]:
        raise RefusalError("a review needs the reviewer's name", 422)
    if review["verdict"] == "disputed" and not review["note"]:
        raise RefusalError("say in a note what is wrong", 422)
    if review["verdict"] in ("replied", "closed"):
        if not review["note"]:
            raise RefusalError("an answer to a dispute needs a reason", 422)
        review |= {name: field(body, name, str) for name in ("to", "answers")}
    return store.review(_origin(body), field(body, "digest", str), review)


def _origin(body: Json) -> Origin:
    origin = field(body, "origin", dict)
    return Origin(*(field(origin, name, str, "") for name in ("suite", "id", "revision")))


WRITES: dict[str, Operation] = {
    "save": _save,
    "delete": _delete,
    "restore": _restore,
    "review": _review,
}
