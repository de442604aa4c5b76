"""The games behind one interface: all that reading, checking and drawing need of each."""

from .classic_answers import ClassicAnswers
from .classic_fen import playable_board
from .games import VARIANTS, own_answers, read_setup, rule_text, variant_of
from .mirror import mirror_pairs, mirrored_fields
from .outcomes import OUTCOME_WORDS
from .reading import read_position, with_written_rights
from .variant import DEFAULT_VARIANT, Setup, Variant

__all__ = [
    "DEFAULT_VARIANT",
    "OUTCOME_WORDS",
    "VARIANTS",
    "ClassicAnswers",
    "Setup",
    "Variant",
    "mirror_pairs",
    "mirrored_fields",
    "own_answers",
    "playable_board",
    "read_position",
    "read_setup",
    "rule_text",
    "variant_of",
    "with_written_rights",
]
