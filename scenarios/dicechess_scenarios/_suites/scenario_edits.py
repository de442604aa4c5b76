"""Applying an edit to a scenario's JSON. Whatever is unchanged keeps its spelling and order."""

from collections.abc import Callable
from typing import Any

from dicechess import dfen_fields

from .._jsonc import canonical_json
from .._model import EXPECTATIONS, REVIEW_FIELDS, SCENARIO_FIELDS, ValidationLog
from .._variants import read_setup
from .normalise import is_absent, strict_scenario

Data = dict[str, Any]

_UNORDERED = [name for name, row in EXPECTATIONS.items() if row.comparison == "all"]


def apply_edit(old: Data, new: Data, like: Data | None = None) -> Data:
    """``old`` updated to mean ``new``. Both must be valid scenarios, or ``old`` empty.

    A known field that ``new`` lacks is removed. An unknown one stays, unless ``new`` gives None.
    The dice go where ``like`` has them, or else where ``old`` has.
    """
    was, now = strict_fields(old, like or old), strict_fields(new, like or old)
    result = dict(old)
    for name in SCENARIO_FIELDS:
        if was.get(name) == now.get(name):
            continue
        if name not in now:
            del result[name]
        elif name == "reviews":
            result[name] = _reviews(old.get(name), new[name])
        else:
            result[name] = _keep_spelling(name, old.get(name), now[name], now.get("variant"))
    for name, value in new.items():
        if name not in SCENARIO_FIELDS:
            if value is not None:
                result[name] = value
            elif old.get(name) is not None:
                del result[name]
    return {name: result[name] for name in _order(old, result)}


def strict_fields(data: Data, like: Data) -> Data:
    """The strict form, with the dice in the fen, the dice field or both, as in ``like``."""
    fields = strict_scenario(data, ValidationLog())
    if setup := read_setup(fields, ValidationLog()):
        written, dice_in_fen = dfen_fields(setup.fen_as_written), _has_dice_in_fen(like)
        fields["fen"] = written.dfen() if dice_in_fen else written.fen()
        fields.pop("dice", None)
        if setup.position.dice and (_strict_value("dice", like.get("dice")) or not dice_in_fen):
            fields["dice"] = list(setup.position.dice)
    return fields


def _has_dice_in_fen(data: Data) -> bool:
    setup = read_setup(strict_scenario(data | {"dice": None}, ValidationLog()), ValidationLog())
    return bool(setup and setup.position.dice)


def _strict_value(name: str, value: Any) -> Any:
    return strict_scenario({name: value}, ValidationLog()).get(name)


def _strict_item(name: str, item: Any) -> Any:
    """One item of a list in strict form; None if it is empty or invalid."""
    return next(iter(_strict_value(name, [item]) or ()), None)


def _keep_spelling(name: str, old: Any, new: Any, variant: str | None) -> Any:
    if isinstance(old, dict) and name == "expectedResults":
        return _results(old, new, variant)
    if (
        not isinstance(old, list)
        or name not in ("tags", *EXPECTATIONS)
        or not isinstance(new, list)
    ):
        return new
    spellings = {_strict_item(name, item): item for item in old}
    if name in _UNORDERED:
        new = sorted(new, key=_place_among(list(spellings)))
    return [spellings.get(item, item) for item in new]


def _place_among(old: list[Any]) -> Callable[[str], Any]:
    """A sorted list stays sorted. Any other keeps its order, and new items go last."""
    places = {item: index for index, item in enumerate(old)}
    if old == sorted(old, key=str):
        return str
    return lambda item: places.get(item, len(old))


def _results(old: Data, new: Data, variant: str | None) -> Data:
    result, left = {}, dict(new)
    for key, written in old.items():
        fields = strict_scenario(
            {"variant": variant, "expectedResults": {key: written}}, ValidationLog()
        )
        read_setup(fields, ValidationLog())
        ((turn, dfen),) = fields["expectedResults"].items()
        if (wanted := left.pop(turn, None)) is not None:
            result[key] = written if wanted == dfen else wanted
    return result | left


def _reviews(old: Any, new: Any) -> list[Data]:
    spellings = {
        canonical_json(_strict_item("reviews", review)): review for review in listed_reviews(old)
    }

    def in_old_spelling(review: Data) -> Data:
        strict: Data = _strict_item("reviews", review)
        extras = {name: value for name, value in review.items() if name not in REVIEW_FIELDS}
        return spellings.get(canonical_json(strict), strict) | extras

    return [in_old_spelling(review) for review in listed_reviews(new)]


def listed_reviews(reviews: Any) -> list[Data]:
    if is_absent("reviews", reviews):
        return []
    return reviews if isinstance(reviews, list) else [reviews]


def _order(old: Data, result: Data) -> list[str]:
    """The old order. A known field that is new follows the one it follows in a new scenario."""
    names = [name for name in old if name in result]
    for name in result:
        if name in old:
            continue
        if name in SCENARIO_FIELDS:
            earlier = SCENARIO_FIELDS[: SCENARIO_FIELDS.index(name)]
            names.insert(max((i + 1 for i, n in enumerate(names) if n in earlier), default=0), name)
        else:
            names.append(name)
    return names
