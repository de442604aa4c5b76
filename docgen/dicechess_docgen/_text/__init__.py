"""Text for the catalog: descriptions of positions, rule titles, and escaping of user text."""

from .escaping import fingerprint, literal, page_title, paragraphs, printable, slug
from .rules import RULE_TITLES, filed_as, filed_tags, rule_anchor
from .words import KINDS, castling, describe, piece_name, sentence, to_move

__all__ = [
    "KINDS",
    "RULE_TITLES",
    "castling",
    "describe",
    "filed_as",
    "filed_tags",
    "fingerprint",
    "literal",
    "page_title",
    "paragraphs",
    "piece_name",
    "printable",
    "rule_anchor",
    "sentence",
    "slug",
    "to_move",
]
