"""Puts each kind of disagreement into words.

The words always come from our own rules, whichever engine gave the answer, so a reader can
tell whether the scenario or the engine is the one to correct.
"""

from __future__ import annotations

from itertools import zip_longest
from typing import TYPE_CHECKING

from ._results import Difference, Kind

if TYPE_CHECKING:
    from dicechess import Explanation

# The fields of a DFEN in order, each with the rule that sets it after a turn.
_DFEN_FIELDS = (
    ("placement", "movement"),
    ("side to move", "micro-moves"),
    ("castling rights", "castling"),
    ("en passant targets", "en-passant"),
    ("half-move clock", "clocks"),
    ("move number", "clocks"),
    ("dice", "dfen"),
)


def about_legality(field: str, kind: Kind, subject: str, explanation: Explanation) -> Difference:
    """A move or turn that only one of the scenario and the engine holds legal."""
    expected, actual = ("legal", "illegal") if kind == "missing" else ("illegal", "legal")
    witness = None if explanation.witness is None else explanation.witness.uci()
    return Difference(
        field, kind, subject, expected, actual, explanation.message, explanation.rule, witness
    )


def about_count(expected: int, actual: int) -> Difference:
    """A number of turns that differs."""
    turns = "turn" if actual == 1 else "turns"
    message = f"the engine finds {actual:,} legal {turns}; the scenario expects {expected:,}"
    return Difference("expectedTurnCount", "wrong", "", expected, actual, message)


def about_result(turn: str, expected: str, actual: str) -> Difference:
    """A position after a turn that differs, naming the DFEN fields that do."""
    pairs = zip_longest(expected.split(), actual.split(), fillvalue="none")
    changes = [
        (f"{name} {given} where the scenario has {wanted}", rule)
        for (name, rule), (wanted, given) in zip(_DFEN_FIELDS, pairs, strict=False)
        if wanted != given
    ]
    details = ", and ".join(change for change, _ in changes) or actual
    message = f"after {turn or 'the pass'} the engine has {details}"
    rule = changes[0][1] if changes else "dfen"
    return Difference("expectedResults", "wrong", turn, expected, actual, message, rule)
