"""Adds to a wrong perft count the move that causes it, on the smallest board that shows it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from .._model import EngineError, Result, Trace, UnsupportedError
from .._variants import Variant, variant_of
from .descent import Descent

if TYPE_CHECKING:
    from dicechess import Position

    from .._protocol import EngineClient


def trace_count(
    client: EngineClient, game: Variant, position: Position, depth: int
) -> Trace | None:
    """Where the engine's count goes wrong. None if ours agrees, or if the engine cannot say."""
    descent = Descent(client, game)
    with suppress(EngineError, UnsupportedError):
        if found := descent.find(position, depth):
            route, first = " ".join(descent.route), found.example
            small = descent.confirmed(descent.shrunk(found).example)
            rule = found.symptom.rule
            return Trace(route, first.dfen, small.dfen, small.observed, small.note, rule)
    return None


def with_trace(result: Result, client: EngineClient) -> Result:
    """The result, with a trace on its shallowest wrong count while the client has any left."""
    counts = [d for d in result.differences if d.field == "expectedPerft"]
    if not (counts and client.traces_left):
        return result
    client.traces_left -= 1
    first, scenario = min(counts, key=lambda count: int(count.subject)), result.scenario
    trace = trace_count(client, variant_of(scenario), scenario.position, int(first.subject))
    differences = (replace(d, trace=trace) if d is first else d for d in result.differences)
    return replace(result, differences=tuple(differences))
