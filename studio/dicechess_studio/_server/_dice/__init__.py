"""All that the editor's server knows about Dice Chess in particular."""

from ._acting import act_out
from ._advice import advise
from ._setup import choices, mirrored_dfen, position_fields, read_setup, setup_of

__all__ = [
    "act_out",
    "advise",
    "choices",
    "mirrored_dfen",
    "position_fields",
    "read_setup",
    "setup_of",
]
