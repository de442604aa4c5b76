"""Validating data against a JSON Schema, with errors in plain words.

Suites, changes files, house rules, protocol messages and reports are all validated here.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from .._base import quoted, shortened
from .validation import FieldError, JsonPath

Validator = Callable[[Any], Iterator[FieldError]]

# For the keywords that `first_error` meets, draft 4 differs only in that 3.0 is not an integer.
_DRAFT_4 = "http://json-schema.org/draft-04/schema#"
_MAX_CHOICES_LISTED = 10
_TYPES = {
    "string": "text in double quotes",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
    "array": "a list in [ ]",
    "object": "an object in { }",
    "null": "null",
}


def validator(schema: dict[str, Any], *, first_only: bool = False) -> Validator:
    """Compile a schema. Unless ``first_only`` is set, it must have no ``$ref``."""
    import fastjsonschema

    validate = fastjsonschema.compile(schema, use_default=False, fast_fail=first_only)

    def errors(value: Any) -> Iterator[FieldError]:
        try:
            validate(value)
        except fastjsonschema.JsonSchemaException as failure:
            for error in getattr(failure, "errors", [failure]):
                yield from _describe(error, _path(value, error.path[1:]))

    return errors


def first_error(data: object, schema: Path, definition: str = "") -> FieldError | None:
    """Validate a program's output against a schema file, or against one of its ``$defs``."""
    return next(_file_validator(schema, definition)(data), None)


@cache
def _file_validator(file: Path, definition: str) -> Validator:
    schema = json.loads(file.read_bytes())
    part = schema["$defs"][definition] if definition else schema
    return validator(part | {"$schema": _DRAFT_4}, first_only=True)


def _path(value: Any, steps: list[str]) -> JsonPath:
    """fastjsonschema gives list indexes as text."""
    path: list[str | int] = []
    for step in steps:
        is_index = isinstance(value, list | tuple)
        path.append(int(step) if is_index else step)
        value = value[int(step)] if is_index else (value or {}).get(step)
    return tuple(path)


def _describe(error: Any, where: JsonPath) -> Iterator[FieldError]:
    schema, wanted, found = error.definition, error.rule_definition, error.value
    match error.rule:
        case "required":
            missing = (name for name in wanted if name not in found)
            yield from (FieldError((*where, name), "is required") for name in missing)
        case "additionalProperties":
            known, patterns = schema["properties"], schema.get("patternProperties", ())
            for name in found:
                if name not in known and not any(re.search(p, name) for p in patterns):
                    yield FieldError((*where, name), "is not a known field", _suggest(name, known))
        case "type":
            types = wanted if isinstance(wanted, list) else [wanted]
            cause = f"must be {' or '.join(map(_TYPES.__getitem__, types))}, not {quoted(found)}"
            examples = schema.get("examples", [[]] if found is None and "array" in types else [])
            hint = f"write it like {json.dumps(examples[0])}" if examples else None
            yield FieldError(where, cause, hint)
        case "enum":
            is_short = len(wanted) <= _MAX_CHOICES_LISTED
            choices = f"one of {', '.join(map(str, wanted))}" if is_short else "a known name"
            yield FieldError(where, f"{quoted(found)} is not {choices}", _suggest(found, wanted))
        case "minimum":
            yield FieldError(where, f"must be at least {wanted}, not {quoted(found)}")
        case "maximum":
            yield FieldError(where, f"must be at most {wanted}, not {quoted(found)}")
        case "minLength":
            yield FieldError(where, "must not be empty")
        case "maxLength":
            yield FieldError(where, f"is longer than the limit of {wanted:,} characters")
        case "maxItems":
            yield FieldError(where, f"has more items than the limit of {wanted:,}")
        case _:
            yield FieldError(where, f"{quoted(found)} does not fit the schema's {error.rule}")


def _suggest(word: object, choices: Iterable[object]) -> str | None:
    closest = get_close_matches(shortened(str(word)), list(map(str, choices)), n=1)
    return f"did you mean {closest[0]}?" if closest else None
