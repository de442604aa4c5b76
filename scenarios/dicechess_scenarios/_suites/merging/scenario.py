"""Merging two edits of one scenario, field by field. Spelling and order make no difference."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeVar

from ..._base import SuiteError
from ..._jsonc import canonical_json
from ..._model import EXPECTATIONS, SCENARIO_FIELDS
from ..reader import scenario_from_dict
from ..scenario_edits import Data, apply_edit, strict_fields
from .reviews import merge_reviews

_T = TypeVar("_T")

_POSITION = ("variant", "fen", "dice")
_ANSWER = (*_POSITION, *EXPECTATIONS)
_ABOUT_THE_ANSWER = ("answerSource", "correctedAfterEngine")
_SOURCES = (None, "engine", "model", "person")  # the weakest evidence first


def _compared_as(*comparisons: str) -> list[str]:
    return [name for name, row in EXPECTATIONS.items() if row.comparison in comparisons]


# These merge item by item. A list of all legal moves does not, because it is a single claim.
_MANY_ITEMS = ("tags", *_compared_as("legal", "illegal"))
_MANY_KEYS = _compared_as("each")
_UNORDERED = (*_MANY_ITEMS, *_compared_as("all"))


class Conflict(NamedTuple):
    """A field that the two sides changed in different ways. None stands for an absent one."""

    field: str
    base: Any
    ours: Any
    theirs: Any


class MergedScenario(NamedTuple):
    """Both hold every review and every change that merges. They differ only in the conflicts."""

    ours: Data
    theirs: Data
    conflicts: tuple[Conflict, ...] = ()


def merge_scenario(base: Data | None, ours: Data, theirs: Data) -> MergedScenario:
    """Merge two valid scenarios, in our spelling. Without a ``base``, each side added its own."""
    old, mine, other = (_normal(data) for data in (base or {}, ours, theirs))
    reviews = merge_reviews((base or {}).get("reviews"), ours.get("reviews"), theirs.get("reviews"))
    notes = {
        "reviews": reviews,
        "reviewedContent": pick_changed(
            *((d or {}).get("reviewedContent") for d in (base, ours, theirs))
        ),
    }

    def written(fields: Data) -> Data:
        return apply_edit(ours, dict.fromkeys(mine) | fields | notes)

    for apart in (False, True):
        *versions, conflicts = _merged_answer(old, mine, other, apart=apart or not base)
        first, second = map(written, versions)
        if _is_valid(first) and (not conflicts or _is_valid(second)):
            break
    return MergedScenario(first, second, conflicts)


def same_content(one: Data, other: Data) -> bool:
    """Whether two valid scenarios differ only in spelling and reviews."""
    first, second = _normal(one), _normal(other)
    return all(_is_same(name, first.get(name), second.get(name)) for name in first | second)


def merge_fields(base: Data, ours: Data, theirs: Data, apart: Iterable[str] = ()) -> MergedScenario:
    """Merge by field. Those in ``apart`` conflict wherever the two sides differ."""
    mine, other, conflicts, apart = {}, {}, [], set(apart)
    for name in ours | theirs:
        old, one, two = base.get(name), ours.get(name), theirs.get(name)
        if _is_same(name, one, two):
            two = one
        elif name in apart:
            pass
        elif _is_same(name, old, one):
            one = two
        elif _is_same(name, old, two):
            two = one
        else:
            one, two = _merged_parts(name, old, one, two)
        mine[name], other[name] = one, two
        if not _is_same(name, one, two):
            conflicts.append(Conflict(name, old, ours.get(name), theirs.get(name)))
    return MergedScenario(mine, other, tuple(conflicts))


def _merged_answer(base: Data, ours: Data, theirs: Data, *, apart: bool) -> MergedScenario:
    """With ``apart``, or if the positions conflict, each keeps its position with its answer."""
    result = merge_fields(base, ours, theirs)
    if apart or any(conflict.field in _POSITION for conflict in result.conflicts):
        return merge_fields(base, ours, theirs, apart=(*_ANSWER, *_ABOUT_THE_ANSWER))
    answers = [
        canonical_json([_comparable(n, d.get(n)) for n in _ANSWER]) for d in (base, ours, theirs)
    ]
    if len(set(answers)) < len(answers):
        return result
    # An answer that both sides edited gets the weaker of their two sources.
    weaker = {
        "answerSource": min((d.get("answerSource") for d in (ours, theirs)), key=_SOURCES.index),
        "correctedAfterEngine": any(d.get("correctedAfterEngine") for d in (ours, theirs)) or None,
    }
    conflicts = tuple(conflict for conflict in result.conflicts if conflict.field not in weaker)
    return MergedScenario(result.ours | weaker, result.theirs | weaker, conflicts)


def _merged_parts(name: str, old: Any, ours: Any, theirs: Any) -> tuple[Any, Any]:
    """The two sides' values, with the changes to separate items or keys in both."""
    if name in _MANY_ITEMS:
        items = merge_fields(*(dict.fromkeys(side or (), True) for side in (old, ours, theirs)))
        return ([item for item, is_kept in items.ours.items() if is_kept],) * 2
    if name in _MANY_KEYS:
        *sides, _ = merge_fields(old or {}, ours or {}, theirs or {})
        one, two = ({key: v for key, v in side.items() if v is not None} for side in sides)
        return one, two
    return ours, theirs


def _normal(data: Data) -> Data:
    """The strict form with the dice apart, and the user's own fields, but without reviews."""
    own = {name: value for name, value in data.items() if name not in SCENARIO_FIELDS}
    fields = strict_fields(data, like={}) | own
    return {name: v for name, v in fields.items() if name not in ("reviews", "reviewedContent")}


def _is_same(name: str, one: Any, other: Any) -> bool:
    return canonical_json(_comparable(name, one)) == canonical_json(_comparable(name, other))


def _comparable(name: str, value: Any) -> Any:
    return sorted(value, key=str) if name in _UNORDERED and isinstance(value, list) else value


def pick_changed(base: _T, ours: _T, theirs: _T) -> _T:
    """Their change, unless we made one."""
    return theirs if ours == base else ours


def _is_valid(data: Data) -> bool:
    try:
        scenario_from_dict(data)
    except SuiteError:
        return False
    return True
