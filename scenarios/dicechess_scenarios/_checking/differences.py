"""Puts each kind of disagreement into words.

The words always come from our own rules, whichever engine gave the answer, so a reader can
tell whether the scenario or the engine is the one to correct.
"""

from __future__ import annotations

from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from .._base import counted
from .._model import Difference, Expectation, Kind
from .._variants import DEFAULT_VARIANT, OUTCOME_WORDS, VARIANTS, Variant

if TYPE_CHECKING:
    from dicechess import Explanation

_DFEN_FIELDS = (
    *("placement", "side to move", "castling rights", "en passant targets"),
    *("half-move clock", "move number", "dice"),
)
_OUTCOMES = {name: words.phrase for name, words in OUTCOME_WORDS.items()}


def about_legality(field: str, kind: Kind, subject: str, explanation: Explanation) -> Difference:
    """A move or turn that only one of the scenario and the engine holds legal."""
    expected, actual = ("legal", "illegal") if kind == "missing" else ("illegal", "legal")
    witness = None if explanation.witness is None else explanation.witness.uci()
    return Difference(
        field, kind, subject, expected, actual, explanation.message, explanation.rule, witness
    )


def about_value(row: Expectation, subject: str, expected: Any, actual: Any) -> Difference:
    """A count or an outcome that differs."""
    if row.reader == "keyword":
        found, wanted = (_OUTCOMES.get(outcome, outcome) for outcome in (actual, expected))
    else:
        found, wanted = counted(actual, row.unit) if row.unit else f"{actual:,}", f"{expected:,}"
    finds = f"at depth {subject} the engine counts" if subject else "the engine finds"
    message = f"{finds} {found}; the scenario expects {wanted}"
    return Difference(row.name, "wrong", subject, expected, actual, message, row.rule)


def changed_fields(expected: str, actual: str) -> dict[str, tuple[str, str]]:
    """The fields in which two DFENs differ, by name, each with its two values."""
    pairs = zip_longest(expected.split(), actual.split(), fillvalue="none")
    return {name: (a, b) for name, (a, b) in zip(_DFEN_FIELDS, pairs, strict=False) if a != b}


def about_result(
    turn: str, expected: str, actual: str, variant: Variant = VARIANTS[DEFAULT_VARIANT]
) -> Difference:
    """A position after a turn that differs, naming the DFEN fields that do."""
    changes = changed_fields(expected, actual)
    details = ", and ".join(
        f"{name} {given} where the scenario has {wanted}"
        for name, (wanted, given) in changes.items()
    )
    message = f"after {turn or 'the pass'} the engine has {details or actual}"
    rule = variant.fen_rules[min(map(_DFEN_FIELDS.index, changes), default=-1)]
    return Difference("expectedResults", "wrong", turn, expected, actual, message, rule)
