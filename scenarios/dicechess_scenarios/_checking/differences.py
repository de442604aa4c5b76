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
from .bookkeeping import BOOKKEEPING, bookkeeping_in, ignoring, written_fields

if TYPE_CHECKING:
    from dicechess import Explanation, Position

_DFEN_FIELDS = (
    *("placement", "side to move", "castling rights", "en passant targets"),
    *("half-move clock", "move number", "dice"),
)
_FIELD_OF_BOOKKEEPING = {  # whose rule to cite
    "clock": "half-move clock",
    "move-number": "move number",
    "unusable-targets": "dice",  # how a position is written down
    "side-after-win": "dice",
}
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
    ours, theirs = (written_fields(dfen) or dfen.split() for dfen in (expected, actual))
    pairs = zip(_DFEN_FIELDS, zip_longest(ours, theirs, fillvalue=""), strict=False)
    return {name: (a or "none", b or "none") for name, (a, b) in pairs if a != b}


def about_result(
    turn: str,
    expected: str,
    actual: str,
    variant: Variant = VARIANTS[DEFAULT_VARIANT],
    before: Position | None = None,
) -> Difference:
    """A position after a turn that differs, naming the DFEN fields that do.

    With the position ``before`` the turn, bookkeeping is told from play.
    """
    details = ", and ".join(
        f"{name} {given} where the scenario has {wanted}"
        for name, (wanted, given) in changed_fields(expected, actual).items()
    )
    message = f"after {turn or 'the pass'} the engine has {details or actual}"
    played = actual if before is None else ignoring(BOOKKEEPING, before, expected, actual)
    kinds = bookkeeping_in(before, expected, actual) if before and played == expected else ()
    if kinds:
        rule = variant.fen_rules[_DFEN_FIELDS.index(_FIELD_OF_BOOKKEEPING[kinds[0]])]
    else:
        first = min(map(_DFEN_FIELDS.index, changed_fields(expected, played)), default=-1)
        rule = variant.fen_rules[first]
    return Difference(
        "expectedResults", "wrong", turn, expected, actual, message, rule, None, kinds
    )
