"""Names whose callers are moving."""

from .limits import MAX_CHECKED_PERFT_DEPTH

MAX_PERFT_DEPTH = MAX_CHECKED_PERFT_DEPTH
