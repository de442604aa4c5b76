"""The two games behind one interface: all that reading, checking and drawing need of either."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ._classic import Classic
from ._dice import Dice
from ._variant import Setup, Variant

if TYPE_CHECKING:
    from .._answers import Answers
    from .._findings import Findings
    from .._model import Scenario

__all__ = ["VARIANTS", "Setup", "Variant", "own_answers", "read_setup", "variant_of"]

VARIANTS: Mapping[str, Variant] = {variant.name: variant for variant in (Dice(), Classic())}


def variant_of(scenario: Scenario) -> Variant:
    return VARIANTS[scenario.variant]


def own_answers(scenario: Scenario) -> Answers:
    """The `dicechess` engine as an `Engine`, for either game."""
    return variant_of(scenario).answers(scenario)


def read_setup(fields: dict[str, Any], findings: Findings) -> Setup | None:
    """The scenario's position. Rewrites the positions in ``fields`` into their normal form."""
    name = fields.get("variant", "dice")
    variant = VARIANTS.get(name) if isinstance(name, str) else None
    return variant.read(fields, findings) if variant else None  # the schema reports the name
