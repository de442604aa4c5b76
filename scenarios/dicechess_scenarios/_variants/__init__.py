"""The supported games, behind the one interface that reading, checking and drawing use."""

from .classic_answers import ClassicAnswers
from .classic_fen import playable_board
from .dice import Dice
from .mirror import mirror_pairs, mirrored_fields
from .outcomes import OUTCOME_WORDS
from .positions import dfen_with_dropped_rights, read_position
from .registry import (
    VARIANTS,
    Games,
    builtin_answers,
    linked_variant,
    read_setup,
    rule_text,
    variant_of,
)
from .variant import DEFAULT_VARIANT, Setup, Variant

__all__ = [
    "DEFAULT_VARIANT",
    "OUTCOME_WORDS",
    "VARIANTS",
    "ClassicAnswers",
    "Dice",
    "Games",
    "Setup",
    "Variant",
    "builtin_answers",
    "dfen_with_dropped_rights",
    "linked_variant",
    "mirror_pairs",
    "mirrored_fields",
    "playable_board",
    "read_position",
    "read_setup",
    "rule_text",
    "variant_of",
]
