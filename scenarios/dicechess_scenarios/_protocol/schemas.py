"""Holds messages and reports against the JSON Schemas that come with the package."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

PROTOCOL_SCHEMA = Path(__file__).with_name("protocol.schema.json")

# For the keywords that are applied, draft 4 differs only in that 3.0 is not a whole number.
_DRAFT = "http://json-schema.org/draft-04/schema#"


class Misfit(NamedTuple):
    """The first place, such as ``turns[3]``, at which data departs from its schema."""

    place: str
    wanted: dict[str, Any]  # the schema of that place
    found: object = None
    missing: bool = False


def find_misfit(data: object, schema: Path, definition: str = "") -> Misfit | None:
    """Hold data against a schema, or against one of its ``$defs``."""
    try:
        _validator(schema, definition)(data)
    except ValueError as failure:
        error: Any = failure
        place = re.sub(r"^data\.?", "", error.name)
        if error.rule != "required":
            return Misfit(place, error.definition, error.value)
        key = next(key for key in error.rule_definition if key not in error.value)
        wanted = error.definition["properties"][key]
        return Misfit(f"{place}.{key}".lstrip("."), wanted, missing=True)
    return None


@cache
def _validator(file: Path, definition: str) -> Callable[[object], object]:
    # jsonschema, which checks suites, is too slow for a reply that lists 500,000 turns.
    import fastjsonschema

    schema = json.loads(file.read_bytes())
    part = schema["$defs"][definition] if definition else schema
    validate: Callable[[object], object] = fastjsonschema.compile({**part, "$schema": _DRAFT})
    return validate
