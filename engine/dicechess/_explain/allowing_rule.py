"""Which rule makes a legal move legal: the one to look up when an engine lacks the move."""

from dicechess._core.codes import EN_PASSANT, KINGSIDE, PROMOTION, QUEENSIDE
from dicechess._core.threats import KingCaptureSearch
from dicechess._partial_turn import PartialTurn

_SPECIAL = ("en-passant", "castling", "promotion", "king-capture")  # the rarest first


def allowing_rule(turn: PartialTurn) -> str:
    """The most specific rule that these moves use, or that every turn beginning so needs."""
    if not turn._maximum:
        return "pass"
    used = _special_rules([move._flag for move in turn.moves], turn._captured_king())
    if not used and not turn.is_complete:
        used = set(_SPECIAL).intersection(*map(_rules_of_shape, turn._shapes()))
    if used:
        return min(used, key=_SPECIAL.index)
    if KingCaptureSearch(turn._board.after_turn(turn._packed)).search(0):
        return "no-check"  # the mover's king is left under attack
    if turn._maximum < len(turn._dice):
        return "maximum"
    return "micro-moves" if len(turn.moves) > 1 else "movement"


def _rules_of_shape(shape: int) -> set[str]:
    return _special_rules([shape >> shift & 15 for shift in (12, 32, 52)], bool(shape & 1))


def _special_rules(flags: list[int], captures_king: bool) -> set[str]:
    applies = {
        "en-passant": EN_PASSANT in flags,
        "castling": KINGSIDE in flags or QUEENSIDE in flags,
        "promotion": max(flags, default=0) >= PROMOTION,
        "king-capture": captures_king,
    }
    return {rule for rule in _SPECIAL if applies[rule]}
