"""How a recorded position differs from ours, ignoring bookkeeping."""

from dicechess import Position

from .._checking import BOOKKEEPING, changed_fields, ignore_bookkeeping
from .record import RecordedPosition


def differences(
    before: Position, ours: Position, recorded: RecordedPosition, *, may_lag: bool = False
) -> dict[str, tuple[str, str]]:
    """The fields of play that differ after a turn from ``before``: ours, then the record's."""
    if ours == recorded.position:
        return {}
    expected, actual = ours.fen(), recorded.position.fen()
    if expected.rsplit(" ", 2)[0] == actual.rsplit(" ", 2)[0]:
        return {}
    changed = changed_fields(expected, ignore_bookkeeping(BOOKKEEPING, before, expected, actual))
    if may_lag and recorded.position.side_to_move == before.side_to_move:
        return {name: changed[name] for name in ("placement", "castling rights") if name in changed}
    return changed


def clocks_differ(ours: Position, recorded: RecordedPosition) -> bool:
    """False if the record has not switched sides yet, since it has not counted the turn."""
    theirs = recorded.position
    if not recorded.has_clocks or theirs.side_to_move != ours.side_to_move:
        return False
    clocks = theirs.halfmove_clock, theirs.fullmove_number
    return clocks != (ours.halfmove_clock, ours.fullmove_number)
