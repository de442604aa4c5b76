"""Validators for the two parts of schema.json: a suite's own fields, and one scenario."""

import json
from functools import cache

from .._model import Validator, validator
from .bundled import bundled_dir


@cache
def schema_validators() -> dict[str, Validator]:
    suite = json.loads((bundled_dir() / "schema.json").read_bytes())
    scenario = suite.pop("$defs")["scenario"]
    # These say which expectations a game needs and allows. The reader has clearer messages.
    del scenario["anyOf"], scenario["allOf"]
    del suite["items"], suite["properties"]["scenarios"]["items"]
    return {"suite": validator(suite), "scenario": validator(scenario)}
