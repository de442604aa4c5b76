"""Applies schema.json and puts its complaints into plain words."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from .._base import quoted
from .._model import Finding, nearest
from .._variants import DEFAULT_VARIANT, VARIANTS
from .discovery import bundled_dir

if TYPE_CHECKING:
    from jsonschema import ValidationError

_TYPES = {
    "string": "text in double quotes",
    "boolean": "true or false",
    "integer": "a whole number",
    "array": "a list in [ ]",
    "object": "an object in { }",
}


@cache
def _validator(definition: str | None) -> Any:
    """None without jsonschema, which a browser cannot load: the editor writes only strict form."""
    try:
        from jsonschema import Draft202012Validator
    except ImportError:
        return None
    schema = json.loads((bundled_dir() / "schema.json").read_bytes())
    # Built once and entered below the $ref: a validator per scenario is ten times slower.
    return Draft202012Validator(schema["$defs"][definition] if definition else schema)


def _errors(fields: dict[str, Any], definition: str | None) -> Iterator[Finding]:
    if validator := _validator(definition):
        for error in validator.iter_errors(fields):
            yield from _in_plain_words(error)


def scenario_errors(fields: dict[str, Any]) -> Iterator[Finding]:
    return _errors(fields, "scenario")


def header_errors(fields: dict[str, Any]) -> Iterator[Finding]:
    """The errors in a suite's own fields; its scenarios are validated one by one."""
    if isinstance(fields.get("scenarios"), list):
        fields = fields | {"scenarios": []}
    return _errors(fields, None)


def _in_plain_words(error: ValidationError) -> Iterator[Finding]:
    where = tuple(error.absolute_path)
    wanted: Any = error.validator_value
    found: Any = error.instance
    match str(error.validator):
        case "required":
            missing = (name for name in wanted if name not in found)
            yield from (Finding((*where, name), "is missing or empty") for name in missing)
        case "anyOf":
            game = VARIANTS.get(str(found.get("variant")), VARIANTS[DEFAULT_VARIANT])
            *others, last = game.expectations
            hint = f"add {', '.join(others)} or {last}"
            yield Finding(where, "there is no expectation to check", hint)
        case "type":
            yield Finding(where, f"must be {_TYPES[wanted]}, not {quoted(found)}")
        case "enum":
            meant = nearest(found, wanted) if isinstance(found, str) else None
            cause = f"{quoted(found)} is not one of {', '.join(wanted)}"
            yield Finding(where, cause, meant and f"did you mean {meant}?")
        case "minimum":
            yield Finding(where, f"must be at least {wanted}, not {quoted(found)}")
        case "maximum":
            yield Finding(where, f"must be at most {wanted}, not {quoted(found)}")
        case _:
            yield Finding(where, f"{quoted(found)} does not fit the schema's {error.validator}")
