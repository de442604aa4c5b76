"""Converting the accepted spellings of each field to the schema's strict form.

A value of the wrong type passes through unchanged, and the schema then reports it.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any

from dicechess import DiceChessError, normalize_move, normalize_turn, parse_dice

from .._base import MAX_CHECKED_PERFT_DEPTH, MAX_PERFT_NODES, quoted
from .._model import (
    EXPECTATIONS,
    REVIEW_FIELDS,
    SCENARIO_FIELDS,
    SUITE_FIELDS,
    FieldError,
    JsonPath,
    ValidationLog,
    intended_field,
    sounds_like_expectation,
)
from .own_fields import holds_a_claim

Normaliser = Callable[[Any, JsonPath, ValidationLog], Any]

_EMPTY_MEANS_PASS = [name for name, row in EXPECTATIONS.items() if row.comparison == "all"]
_normal_move = lru_cache(maxsize=8192)(normalize_move)  # suites repeat a few thousand moves
_DIGITS = re.compile(r"\s*[0-9]{1,30}\s*")
_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}([T ].+)?")


def strict_scenario(data: dict[str, Any], log: ValidationLog) -> dict[str, Any]:
    """The known fields in strict form. Positions are left to the scenario's variant."""
    return _object(data, SCENARIO_FIELDS, (), log)


def strict_header(data: dict[str, Any], log: ValidationLog) -> dict[str, Any]:
    return _object(data, SUITE_FIELDS, (), log)


def is_absent(name: str, value: Any) -> bool:
    if value == []:
        return name not in (*_EMPTY_MEANS_PASS, "scenarios")
    return value is None or value == {} or (isinstance(value, str) and not value.strip())


def _object(
    data: dict[str, Any], known: tuple[str, ...], where: JsonPath, log: ValidationLog
) -> dict[str, Any]:
    fields = {}
    for name, value in data.items():
        if name not in known:
            if hint := _why_it_matters(name, value, known):
                cause = f"unknown field {quoted(name)} is not checked"
                log.unchecked.append(FieldError((*where, name), cause, hint))
        elif not is_absent(name, value):
            fields[name] = _NORMALISERS.get(name, _unchanged)(value, (*where, name), log)
    return {name: value for name, value in fields.items() if not is_absent(name, value)}


def _why_it_matters(name: str, value: Any, known: tuple[str, ...]) -> str | None:
    """A hint if an unknown field is misspelt or claims something. Otherwise it is a plain note."""
    if meant := intended_field(name, known):
        return f"did you mean {meant}?"
    in_suite = known is SUITE_FIELDS  # where a "count" or "results" is about no position
    if holds_a_claim({name: value}) or (not in_suite and sounds_like_expectation(name)):
        advice = 'scenarios belong in "scenarios"' if in_suite else "use a known expectation"
        return f'{advice}; begin the name with "x-" if it is only a note'
    return None


def _unchanged(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    return value


def _text(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    return strict_text(value)


def strict_text(value: Any) -> Any:
    if type(value) is int:
        return str(value)
    return unicodedata.normalize("NFC", value).strip() if isinstance(value, str) else value


def _keyword(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    return re.sub(r"[\s-]+", "_", value.strip().lower()) if isinstance(value, str) else value


def _count(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    if isinstance(value, str) and _DIGITS.fullmatch(value):
        return int(value.strip())
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _day(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    day = str(value).strip()
    try:
        datetime.fromisoformat(day if _DAY.fullmatch(day) else "")
    except ValueError:
        log.error(where, f"{quoted(value)} is not a date", "write it as YYYY-MM-DD")
    return day


def _tags(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    if isinstance(value, str):
        value = value.split(",")
    if not isinstance(value, list):
        return value
    tags = [_text(tag, where, log) for tag in value if not is_absent("tag", tag)]
    for tag in tags:  # refused here, because the schema's uniqueItems is quadratic on non-strings
        if not isinstance(tag, str):
            log.error(where, f"{quoted(tag)} is not a tag", "write it as text")
    return list(dict.fromkeys(tag for tag in tags if isinstance(tag, str)))


def _dice(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    if value == "-":
        return None
    faces = [value] if isinstance(value, int | float) else value
    if isinstance(faces, list):
        faces = [_count(face, where, log) for face in faces]
    if not isinstance(faces, str | list) or any(type(face) not in (int, str) for face in faces):
        log.error(where, f"{quoted(value)} is not a roll", "write it like [1, 4]")
        return None
    try:
        return list(parse_dice(faces))
    except DiceChessError as error:
        log.add_exception(where, error)
        return None


def _move(value: Any, where: JsonPath, log: ValidationLog) -> str | None:
    try:
        if isinstance(value, str):
            return _normal_move(value)
        log.error(where, f"{quoted(value)} is not a move", 'write it like "e2e4"')
    except DiceChessError as error:
        log.add_exception(where, error)
    return None


def _turn(value: Any, where: JsonPath, log: ValidationLog) -> str | None:
    try:
        if isinstance(value, str | list) and all(isinstance(move, str) for move in value):
            return normalize_turn(value)
        log.error(where, f"{quoted(value)} is not a turn", 'write it like "e2e4 g1f3"')
    except DiceChessError as error:
        log.add_exception(where, error)
    return None


def _each_once(
    items: Iterable[tuple[str | int, Any]],
    normalise: Normaliser,
    where: JsonPath,
    log: ValidationLog,
) -> dict[str, str | int]:
    """Each item that can be read, in strict form, with its index or key."""
    seen: dict[str, str | int] = {}
    for place, item in items:
        strict = normalise(item, (*where, place), log)
        if strict in seen:
            log.error((*where, place), f"{quoted(strict)} is listed twice", "remove one")
        elif strict is not None:
            seen[strict] = place
    return seen


def _moves(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    if isinstance(value, str):
        value = re.split(r"[\s,]+", value.strip().removesuffix(","))
    if not isinstance(value, list):
        return value
    return list(_each_once(enumerate(value), _move, where, log))


def _turns(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    if isinstance(value, str):
        value = [value]
    if not isinstance(value, list):
        return value
    return list(_each_once(enumerate(value), _turn, where, log))


def _all_turns(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    turns = _turns(value, where, log)
    return [] if turns == [""] else turns  # two ways to say that the side must pass


def _results(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    if not isinstance(value, dict):
        return value
    turns = _each_once(((key, key) for key in value), _turn, where, log)
    return {turn: value[key] for turn, key in turns.items()}


def _depth(value: str, where: JsonPath, log: ValidationLog) -> str | None:
    depth = _count(value, where, log)
    if isinstance(depth, int) and 1 <= depth <= MAX_CHECKED_PERFT_DEPTH:
        return str(depth)
    log.error(where, f"the depth must be from 1 to the limit of {MAX_CHECKED_PERFT_DEPTH}")
    return None


def _perft(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    if isinstance(value, list):
        value = {str(depth): count for depth, count in enumerate(value, start=1)}
    if not isinstance(value, dict):
        return value
    depths = _each_once(((key, key) for key in value), _depth, where, log)
    counts = {depth: _count(value[key], where, log) for depth, key in depths.items()}
    for depth, count in counts.items():
        if isinstance(count, int) and count > MAX_PERFT_NODES:
            cause = f"the count at depth {depth} is above the limit of {MAX_PERFT_NODES:,}"
            log.error((*where, depth), cause, "stop at a smaller depth")
    return counts


def _reviews(value: Any, where: JsonPath, log: ValidationLog) -> Any:
    if isinstance(value, dict):
        value = [value]
    if not isinstance(value, list):
        return value
    return [
        _object(review, REVIEW_FIELDS, (*where, index), log) if isinstance(review, dict) else review
        for index, review in enumerate(value)
    ]


_READERS: dict[str, Normaliser] = {
    "moves": _moves,
    "all turns": _all_turns,
    "turns": _turns,
    "count": _count,
    "results": _results,
    "depths": _perft,
    "keyword": _keyword,
}
_NORMALISERS: dict[str, Normaliser] = {
    **dict.fromkeys(("id", "title", "description", "by", "note"), _text),
    **dict.fromkeys(("variant", "answerSource", "verdict", "digest"), _keyword),
    "tags": _tags,
    "dice": _dice,
    **{name: _READERS[row.reader] for name, row in EXPECTATIONS.items()},
    "reviews": _reviews,
    "on": _day,
}
