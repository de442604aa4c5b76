"""JSON with comments: parsing that keeps offsets, and edits that leave the other text alone."""

from .comments import Part, comments_in, without_comments
from .document import LINE_END, LINES_SUFFIXES, Document
from .edits import append_scenarios, delete_scenario, patch_object, replace_scenarios
from .frame import Frame, add_comments, insert_scenario, split_suite, take_scenario
from .layout import Layout
from .printer import pretty_print, print_lines
from .splice import canonical_json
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
    "add_comments",
    "append_scenarios",
    "canonical_json",
    "comments_in",
    "delete_scenario",
    "insert_scenario",
    "parse",
    "patch_object",
    "pretty_print",
    "print_lines",
    "replace_scenarios",
    "split_suite",
    "take_scenario",
    "without_comments",
]
