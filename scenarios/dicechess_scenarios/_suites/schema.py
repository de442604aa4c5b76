"""Applies a JSON Schema, above all schema.json, and puts its complaints into plain words."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from .._base import quoted
from .._model import FieldError, JsonPath, nearest
from .._variants import DEFAULT_VARIANT, VARIANTS
from .bundled import bundled_dir

Validator = Callable[[Any], Iterator[FieldError]]

_TYPES = {
    "string": "text in double quotes",
    "boolean": "true or false",
    "integer": "a whole number",
    "array": "a list in [ ]",
    "object": "an object in { }",
    "null": "null",
}


def validator(schema: dict[str, Any]) -> Validator:
    """A function that gives all of a value's departures from a schema that has no ``$ref``."""
    import fastjsonschema

    validate = fastjsonschema.compile(schema, use_default=False, fast_fail=False)

    def errors(value: Any) -> Iterator[FieldError]:
        try:
            validate(value)
        except fastjsonschema.JsonSchemaValuesException as failure:
            for error in failure.errors:
                yield from _in_plain_words(error, _place(value, error.path[1:]))

    return errors


def scenario_errors(fields: dict[str, Any]) -> Iterator[FieldError]:
    return _validators()[0](fields)


def header_errors(fields: dict[str, Any]) -> Iterator[FieldError]:
    """The errors in a suite's own fields; its scenarios are validated one by one."""
    return _validators()[1](fields)


@cache
def _validators() -> tuple[Validator, Validator]:
    suite = json.loads((bundled_dir() / "schema.json").read_bytes())
    scenario = suite.pop("$defs")["scenario"]
    del scenario["allOf"]  # what each game allows, which its variant says in better words
    del suite["items"], suite["properties"]["scenarios"]["items"]
    return validator(scenario), validator(suite)


def _place(value: Any, path: list[str]) -> JsonPath:
    where: list[str | int] = []
    for name in path:
        is_index = isinstance(value, list)
        where.append(int(name) if is_index else name)
        value = value[int(name)] if is_index else (value or {}).get(name)
    return tuple(where)


def _in_plain_words(error: Any, where: JsonPath) -> Iterator[FieldError]:
    wanted, found = error.rule_definition, error.value
    match error.rule:
        case "required":
            missing = (name for name in wanted if name not in found)
            yield from (FieldError((*where, name), "is missing or empty") for name in missing)
        case "additionalProperties":
            unknown = (name for name in found if name not in error.definition["properties"])
            yield from (FieldError((*where, name), "is not a known field") for name in unknown)
        case "anyOf":
            game = VARIANTS.get(str(found.get("variant")), VARIANTS[DEFAULT_VARIANT])
            *others, last = game.expectations
            hint = f"add {', '.join(others)} or {last}"
            yield FieldError(where, "there is no expectation to check", hint)
        case "type":
            kinds = " or ".join(
                _TYPES[kind] for kind in (wanted if isinstance(wanted, list) else [wanted])
            )
            yield FieldError(where, f"must be {kinds}, not {quoted(found)}")
        case "enum":
            meant = nearest(found, wanted) if isinstance(found, str) else None
            cause = f"{quoted(found)} is not one of {', '.join(wanted)}"
            yield FieldError(where, cause, meant and f"did you mean {meant}?")
        case "minimum":
            yield FieldError(where, f"must be at least {wanted}, not {quoted(found)}")
        case "maximum":
            yield FieldError(where, f"must be at most {wanted}, not {quoted(found)}")
        case "maxItems":
            yield FieldError(where, f"has more items than the limit of {wanted:,}")
        case _:
            yield FieldError(where, f"{quoted(found)} does not fit the schema's {error.rule}")
