"""Puts each kind of disagreement into words.

The words always come from our own rules, whichever engine gave the answer, so a reader can
tell whether the scenario or the engine is the one to correct.
"""

from __future__ import annotations

from itertools import zip_longest
from typing import TYPE_CHECKING

from .._base import counted
from .._model import Difference, Kind
from .._variants import VARIANTS, Variant

if TYPE_CHECKING:
    from dicechess import Explanation

_DFEN_FIELDS = (
    *("placement", "side to move", "castling rights", "en passant targets"),
    *("half-move clock", "move number", "dice"),
)
OUTCOME_WORDS = {
    "checkmate": "checkmate",
    "stalemate": "stalemate",
    "insufficient_material": "a draw by insufficient material",
    "seventyfive_moves": "a draw by the 75-move rule",
    "none": "a game that goes on",
}


def about_legality(field: str, kind: Kind, subject: str, explanation: Explanation) -> Difference:
    """A move or turn that only one of the scenario and the engine holds legal."""
    expected, actual = ("legal", "illegal") if kind == "missing" else ("illegal", "legal")
    witness = None if explanation.witness is None else explanation.witness.uci()
    return Difference(
        field, kind, subject, expected, actual, explanation.message, explanation.rule, witness
    )


def about_count(expected: int, actual: int) -> Difference:
    """A number of turns that differs."""
    found = counted(actual, "legal turn")
    message = f"the engine finds {found}; the scenario expects {expected:,}"
    return Difference("expectedTurnCount", "wrong", "", expected, actual, message)


def about_result(
    turn: str, expected: str, actual: str, variant: Variant = VARIANTS["dice"]
) -> Difference:
    """A position after a turn that differs, naming the DFEN fields that do."""
    pairs = zip_longest(expected.split(), actual.split(), fillvalue="none")
    changes = [
        (f"{name} {given} where the scenario has {wanted}", rule)
        for name, rule, (wanted, given) in zip(_DFEN_FIELDS, variant.fen_rules, pairs, strict=False)
        if wanted != given
    ]
    details = ", and ".join(change for change, _ in changes) or actual
    message = f"after {turn or 'the pass'} the engine has {details}"
    rule = changes[0][1] if changes else variant.fen_rules[-1]
    return Difference("expectedResults", "wrong", turn, expected, actual, message, rule)


def about_perft(depth: int, expected: int, actual: int) -> Difference:
    """A number of move sequences that differs. The subject is the depth."""
    message = f"at depth {depth} the engine counts {actual:,}; the scenario expects {expected:,}"
    return Difference("expectedPerft", "wrong", str(depth), expected, actual, message, "perft")


def about_outcome(expected: str, actual: str) -> Difference:
    """An end of the game that differs."""
    found, wanted = (OUTCOME_WORDS.get(outcome, outcome) for outcome in (actual, expected))
    message = f"the engine finds {found}; the scenario expects {wanted}"
    return Difference("expectedOutcome", "wrong", "", expected, actual, message, "game-end")
