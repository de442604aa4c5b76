"""The operations that change a suite."""

from .drafts import fields_of, given
from .requests import Json, RefusalError, field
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
    if body.get("origin") is None:
        return store.add(fields, destination, skip_if_stored=field(body, "again", bool, False))
    base = field(body, "base", dict, {})
    return store.update(_origin(body), fields, destination, fields_of(base) if base else None)


def _delete(store: Store, body: Json) -> Json:
    return store.delete(_origin(body))


def _review(store: Store, body: Json) -> Json:
    review = {name: field(body, name, str, "").strip() for name in ("by", "verdict", "note")}
    if not review["by"]:
        raise RefusalError("a review needs the reviewer's name", 422)
    if review["verdict"] == "disputed" and not review["note"]:
        raise RefusalError("say in a note what is wrong", 422)
    return store.review(_origin(body), field(body, "digest", str), review)


def _origin(body: Json) -> Origin:
    origin = field(body, "origin", dict)
    return Origin(*(field(origin, name, str, "") for name in ("suite", "id", "revision")))


WRITES: dict[str, Operation] = {"save": _save, "delete": _delete, "review": _review}
