"""Walls a position in, until its first moves depend on what can follow them.

On an open board a first move has many continuations, so a mistake in one of them changes nothing
for an engine that lists only first moves. A piece whose die was not rolled is a wall.
"""

from dicechess import Move, Position, Turn

from .sketch import Sketch

TURNS_EXAMINED = 12  # for one to keep, or for a square to fill
MAX_WALLS = 16


def cramp(sketch: Sketch, dice: str) -> None:
    """Keep one eventful turn possible, and fill squares that the other turns need."""
    idle = "".join(kind for kind in "NBRQ" if kind not in dice)
    position = _position(sketch, dice)
    turns = _some_turns(sketch, position)
    if not turns:
        return
    kept = max(turns, key=lambda turn: sum(_rarity(position, move) for move in turn.moves))
    needed = {square for move in kept.moves for square in _path(move)}
    for _ in range(MAX_WALLS):
        ways = (_path(move) for turn in turns for move in turn.moves)
        gaps = [gap for way in ways for gap in way[:1] if gap not in needed | sketch.pieces.keys()]
        if not gaps or (len(turns) < TURNS_EXAMINED and sketch.chance(0.1)):
            return
        rank, file = divmod(sketch.random.choice(gaps), 8)
        sketch.put(idle, file, rank)
        turns = _some_turns(sketch, _position(sketch, dice))


def _position(sketch: Sketch, dice: str) -> Position:
    return Position.from_dfen(sketch.dfen(dice, 0, for_black=False), chess960=sketch.chess960)


def _some_turns(sketch: Sketch, position: Position) -> list[Turn]:
    turns = position.legal_turns()
    return sketch.random.sample(turns, min(len(turns), TURNS_EXAMINED))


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
