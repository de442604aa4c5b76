"""Validators for the two parts of schema.json: a suite's own fields, and one scenario."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from .._model import FieldError, Validator, validator
from .bundled import bundled_dir


def scenario_errors(fields: dict[str, Any]) -> Iterator[FieldError]:
    return _validators()[0](fields)


def header_errors(fields: dict[str, Any]) -> Iterator[FieldError]:
    """The errors in a suite's own fields. Its scenarios are validated one by one."""
    return _validators()[1](fields)


@cache
def _validators() -> tuple[Validator, Validator]:
    suite = json.loads((bundled_dir() / "schema.json").read_bytes())
    scenario = suite.pop("$defs")["scenario"]
    # These say which expectations a game needs and allows. The reader has clearer messages.
    del scenario["anyOf"], scenario["allOf"]
    del suite["items"], suite["properties"]["scenarios"]["items"]
    return validator(scenario), validator(suite)
