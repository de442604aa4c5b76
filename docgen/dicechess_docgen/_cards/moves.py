"""A card's first moves, grouped by piece and by the rule that forbids them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from dicechess import Explanation, Position, parse_square
from dicechess_scenarios import Scenario
from dicechess_scenarios._variants import variant_of

from .._text import piece_name

_FORBIDDEN_BY = {
    "maximum": "maximum rule",
    "classic-pin": "pin",
    "classic-check": "rule of check",
    "classic-castling": "rule of castling",
    "classic-en-passant": "attack that it would uncover",
}


@dataclass(frozen=True)
class PieceMoves:
    """The moves that start from one square."""

    square: str
    name: str
    icon: str | None  # None when a scenario expects a move from an empty square
    moves: list[str]


@dataclass(frozen=True)
class Forbidden:
    """The moves that one rule forbids, and why it forbids each."""

    anchor: str
    name: str
    pieces: list[PieceMoves]
    reasons: list[str]


def by_rule(scenario: Scenario, verdicts: dict[str, Explanation]) -> list[Forbidden]:
    by_anchor = defaultdict(list)
    for move, verdict in verdicts.items():
        by_anchor[variant_of(scenario).anchor(verdict.rule)].append(move)
    return [
        Forbidden(
            anchor,
            _FORBIDDEN_BY.get(anchor, "rules"),
            by_piece(scenario.position, moves),
            _reasons([verdicts[move] for move in moves]),
        )
        for anchor, moves in by_anchor.items()
    ]


def _reasons(verdicts: list[Explanation]) -> list[str]:
    """A reason names its move only where it could be taken for another's."""
    return [verdict.reason if len(verdicts) == 1 else verdict.message for verdict in verdicts]


def by_piece(position: Position, moves: Iterable[str]) -> list[PieceMoves]:
    by_origin = defaultdict(list)
    for move in sorted(moves):
        by_origin[move[:2]].append(move)
    groups = []
    for square, own in by_origin.items():
        if letter := position.piece_at(parse_square(square)):
            icon = f"{'w' if letter.isupper() else 'b'}{letter.upper()}"
            groups.append(PieceMoves(square, piece_name(letter), icon, own))
        else:
            groups.append(PieceMoves(square, "no piece", None, own))
    return groups
