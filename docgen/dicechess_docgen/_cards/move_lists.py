"""A card's first moves, grouped by piece and by the rule that forbids them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from dicechess_scenarios._view import PositionView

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
class ForbiddenMoves:
    """The moves that one rule forbids, and why it forbids each."""

    anchor: str
    name: str
    pieces: list[PieceMoves]
    reasons: list[str]


def by_rule(view: PositionView) -> list[ForbiddenMoves]:
    groups = []
    for rule, moves in view.forbidden_by_rule.items():
        explanations = [view.forbidden_moves[move] for move in moves]
        # A reason repeats its move only if there are several to tell apart.
        reasons = [why.reason if len(moves) == 1 else why.message for why in explanations]
        anchor = view.game.anchor(rule)
        name = _FORBIDDEN_BY.get(anchor, "rules")
        groups.append(ForbiddenMoves(anchor, name, by_piece(view, moves), reasons))
    return groups


def by_piece(view: PositionView, moves: Iterable[str]) -> list[PieceMoves]:
    by_origin = defaultdict(list)
    for move in sorted(moves):
        by_origin[move[:2]].append(move)
    groups = []
    for square, own in by_origin.items():
        if letter := view.pieces.get(square):
            icon = f"{'w' if letter.isupper() else 'b'}{letter.upper()}"
            groups.append(PieceMoves(square, piece_name(letter), icon, own))
        else:
            groups.append(PieceMoves(square, "no piece", None, own))
    return groups
