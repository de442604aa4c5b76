"""JSON as people write it: parsed with its places, and edited without harm to the rest."""

from .document import LINE_END, LINES_SUFFIXES, Document
from .edits import appended, deleted, patched, replaced
from .layout import Layout
from .parts import Frame, Part, commented, parts_of, taken
from .printer import printed
from .splice import comments_in, fingerprint
from .syntax import BLANK, Node, SyntaxProblem, parse

__all__ = [
    "BLANK",
    "LINES_SUFFIXES",
    "LINE_END",
    "Document",
    "Frame",
    "Layout",
    "Node",
    "Part",
    "SyntaxProblem",
    "appended",
    "commented",
    "comments_in",
    "deleted",
    "fingerprint",
    "parse",
    "parts_of",
    "patched",
    "printed",
    "replaced",
    "taken",
]
