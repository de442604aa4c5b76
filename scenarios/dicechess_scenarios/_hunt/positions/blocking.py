"""Adds blockers to a position, so that its legal first moves depend on what can follow them.

On an open board a first move has many continuations, so a bug in one of them is invisible in an
engine that lists only first moves. A blocker is a piece whose die was not rolled.
"""

from dicechess import Move, Position, Turn

from .builder import PositionBuilder

TURNS_EXAMINED = 12  # for one to keep, or for a square to fill
MAX_BLOCKERS = 16


def add_blockers(builder: PositionBuilder, dice: str) -> None:
    """Keep the turn with the rarest moves possible, and fill squares that other turns need."""
    idle = "".join(kind for kind in "NBRQ" if kind not in dice)
    position = _position(builder, dice)
    turns = _some_turns(builder, position)
    if not turns:
        return
    kept = max(turns, key=lambda turn: sum(_rarity(position, move) for move in turn.moves))
    needed = {square for move in kept.moves for square in _path(move)}
    for _ in range(MAX_BLOCKERS):
        ways = (_path(move) for turn in turns for move in turn.moves)
        gaps = [gap for way in ways for gap in way[:1] if gap not in needed | builder.pieces.keys()]
        if not gaps or (len(turns) < TURNS_EXAMINED and builder.chance(0.1)):
            return
        rank, file = divmod(builder.random.choice(gaps), 8)
        builder.put(idle, file, rank)
        turns = _some_turns(builder, _position(builder, dice))


def _position(builder: PositionBuilder, dice: str) -> Position:
    return Position.from_dfen(builder.dfen(dice, 0, for_black=False), chess960=builder.chess960)


def _some_turns(builder: PositionBuilder, position: Position) -> list[Turn]:
    turns = position.legal_turns()
    return builder.random.sample(turns, min(len(turns), TURNS_EXAMINED))


def _rarity(position: Position, move: Move) -> int:
    is_special = move.is_castling or move.is_en_passant or move.promotion is not None
    on_target = move.destination in position.en_passant_targets
    return 2 * is_special + on_target + move.is_double_step + move.is_capture


def _path(move: Move) -> list[int]:
    """The squares that a move crosses and lands on, nearest first."""
    files = move.destination % 8 - move.origin % 8
    ranks = move.destination // 8 - move.origin // 8
    if files and ranks and abs(files) != abs(ranks):
        return [move.destination]
    step = (move.destination - move.origin) // max(abs(files), abs(ranks))
    return list(range(move.origin + step, move.destination + step, step))
