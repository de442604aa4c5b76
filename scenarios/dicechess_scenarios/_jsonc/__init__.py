"""JSON as people write it: parsed with its places, and edited without harm to the rest."""

from .comments import commented, uncommented
from .document import LINES_SUFFIXES, Document
from .edits import appended, deleted, replaced
from .layout import Layout
from .printer import printed
from .splice import comments_in, fingerprint
from .syntax import BLANK, Node, Slip, parse

__all__ = [
    "BLANK",
    "LINES_SUFFIXES",
    "Document",
    "Layout",
    "Node",
    "Slip",
    "appended",
    "commented",
    "comments_in",
    "deleted",
    "fingerprint",
    "parse",
    "printed",
    "replaced",
    "uncommented",
]
