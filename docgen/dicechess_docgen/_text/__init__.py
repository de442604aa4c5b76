"""Text for the catalog: descriptions of positions, rule titles, and escaping of user text."""

from .escaping import fingerprint, literal, page_title, paragraphs, printable, slug
from .moves import moves_html, reported_html, sentence_html
from .rules import RULE_TITLES, catalog_tag, catalog_tags, rule_anchor, rule_titles
from .words import KINDS, castling, describe, piece_name, sentence, to_move

__all__ = [
    "KINDS",
    "RULE_TITLES",
    "castling",
    "catalog_tag",
    "catalog_tags",
    "describe",
    "fingerprint",
    "literal",
    "moves_html",
    "page_title",
    "paragraphs",
    "piece_name",
    "printable",
    "reported_html",
    "rule_anchor",
    "rule_titles",
    "sentence",
    "sentence_html",
    "slug",
    "to_move",
]
