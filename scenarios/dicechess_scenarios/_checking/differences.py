"""Builds a `Difference`, with its message and rule, for each kind of disagreement.

Messages always come from the game's rules, whichever engine answered, so that a reader can tell
whether the scenario or the engine needs correcting.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from dicechess.algebraic import Moves, Sentence
from dicechess.classic import Board, Move

from .._base import counted
from .._model import Difference, DifferenceKind, Expectation
from .._variants import OUTCOME_WORDS, Variant
from .bookkeeping import BOOKKEEPING, ignore_bookkeeping, only_bookkeeping, written_fields

if TYPE_CHECKING:
    from dicechess import Explanation, Position

MAX_DIFFERING_TURNS = 25  # of each kind, under a wrong count

_DFEN_FIELDS = (
    *("placement", "side to move", "castling rights", "en passant targets"),
    *("half-move clock", "move number", "dice"),
)
_FIELD_OF_BOOKKEEPING = {  # whose rule to cite
    "clock": "half-move clock",
    "move-number": "move number",
    "unusable-targets": "en passant targets",
    "side-after-win": "side to move",
}
_SPECIAL_MOVES = ("castling", "chess960", "en-passant", "promotion", "king-capture")
_OUTCOMES = {name: words.phrase for name, words in OUTCOME_WORDS.items()}


def legality_difference(
    field: str,
    kind: DifferenceKind,
    subject: str,
    explanation: Explanation,
    game: Variant,
    before: Position,
) -> Difference:
    """A move or turn that is legal for the scenario or the engine, but not both."""
    expected, actual = ("legal", "illegal") if kind == "missing" else ("illegal", "legal")
    witness = None if explanation.witness is None else explanation.witness.uci()
    rule = deciding_rule(game, before, subject, explanation)
    return Difference(field, kind, subject, expected, actual, explanation.message, rule, witness)


def deciding_rule(game: Variant, before: Position, moves: str, explanation: Explanation) -> str:
    """The rule that forbids the moves, or the one that makes them legal."""
    if not explanation.legal:
        return explanation.rule
    if before.dice or not moves:
        return game.allowing_rule(before, moves) or explanation.rule
    board, move = Board(before.fen()), Move.from_uci(moves)  # only classical moves need no dice
    special = {
        "castling": board.is_castling(move),
        "en-passant": board.is_en_passant(move),
        "promotion": bool(move.promotion),
    }
    return next(filter(special.get, special), explanation.rule)


def with_differing_turns(
    count: Difference, ours: set[str], theirs: set[str], game: Variant, before: Position
) -> Difference:
    """A wrong count, with the first few missing and unexpected turns added."""
    missing, unexpected = sorted(ours - theirs), sorted(theirs - ours)
    first = (missing or unexpected)[0]
    return replace(
        count,
        message=f"{count.message} ({len(missing):,} missing, {len(unexpected):,} unexpected)",
        rule=deciding_rule(game, before, first, game.explain_turn(before, first)),
        missing_turns=tuple(missing[:MAX_DIFFERING_TURNS]),
        unexpected_turns=tuple(unexpected[:MAX_DIFFERING_TURNS]),
    )


def value_difference(row: Expectation, subject: str, expected: Any, actual: Any) -> Difference:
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


def result_difference(
    turn: str, expected: str, actual: str, variant: Variant, before: Position
) -> Difference:
    """A wrong position after a turn: the DFEN fields that differ, and if they are bookkeeping."""
    details = ", and ".join(
        f"{name} {given} where the scenario has {wanted}"
        for name, (wanted, given) in changed_fields(expected, actual).items()
    )
    after = Moves(turn) if turn else "the pass"
    message = Sentence("after ", after, f" the engine has {details or actual}")
    played = ignore_bookkeeping(BOOKKEEPING, before, expected, actual)
    kinds = only_bookkeeping(before, expected, actual)
    if kinds:
        rule = variant.fen_rules[_DFEN_FIELDS.index(_FIELD_OF_BOOKKEEPING[kinds[0]])]
    else:
        first = min(map(_DFEN_FIELDS.index, changed_fields(expected, played)), default=-1)
        rule = variant.fen_rules[first]
        if first == 0:  # after a special move, cite that move's rule
            deciding = deciding_rule(variant, before, turn, variant.explain_turn(before, turn))
            rule = deciding if deciding in _SPECIAL_MOVES else rule
    return Difference(
        "expectedResults", "wrong", turn, expected, actual, message, rule, None, kinds
    )
