"""Castling, en passant and promotion: the moves of which readers ask "why not?"."""

from collections.abc import Iterable

from dicechess import Move, Position

SPECIAL_MOVES = frozenset(("castling", "en-passant", "promotion"))  # by the ids of their rules


def special_moves(moves: Iterable[Move]) -> frozenset[str]:
    """The kinds that are among these moves."""
    kinds = set()
    for move in set(moves):
        if move.is_castling:
            kinds.add("castling")
        elif move.is_en_passant:
            kinds.add("en-passant")
        elif move.promotion:
            kinds.add("promotion")
    return frozenset(kinds)


def dice_moves(position: Position) -> list[Move]:
    """The moves that the dice of a pawn, a rook and a king allow, so every special one."""
    return list(position.with_dice("PRK").pseudo_legal_moves())
