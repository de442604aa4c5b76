"""The games by name."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from dicechess import DfenError, is_chess960_link

from .classic import Classic
from .dice import Dice, Dice960
from .variant import DEFAULT_VARIANT, Setup, Variant

if TYPE_CHECKING:
    from .._model import Answers, Scenario, ValidationLog


Games = Mapping[str, Variant]  # by the name that a scenario or a request gives

VARIANTS: Games = {variant.name: variant for variant in (Dice(), Dice960(), Classic())}


def variant_of(scenario: Scenario) -> Variant:
    return scenario.game or VARIANTS[scenario.variant]


def builtin_answers(scenario: Scenario) -> Answers:
    """The referee of the scenario's game, as an `Engine`."""
    return variant_of(scenario).scenario_answers(scenario)


def linked_variant(position: Any) -> str | None:
    """The game that a position names, as only the address of a Chess960 board does."""
    with suppress(DfenError):  # reading the position reports it
        return Dice960.name if is_chess960_link(position) else None
    return None


def read_setup(fields: dict[str, Any], log: ValidationLog) -> Setup | None:
    """The scenario's position. Rewrites the positions in ``fields`` into their normal form."""
    if "variant" not in fields and (linked := linked_variant(fields.get("fen"))):
        fields["variant"] = linked
    name = fields.get("variant", DEFAULT_VARIANT)
    variant = VARIANTS.get(name) if isinstance(name, str) else None
    return variant.read(fields, log) if variant else None  # the schema reports the name


def rule_text(rule: str, variant: str = DEFAULT_VARIANT) -> str:
    """The title of a rule that is named by its id or its anchor, or else that name."""
    return VARIANTS[variant].rule_title(rule)
