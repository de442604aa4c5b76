"""A position's turns as data, so that a page can step through them without knowing any rule.

The data is a script, not JSON: a page opened from disk may load scripts but may not fetch.
"""

import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from dicechess import Move, Position, Turn, square_name

from .._text import fingerprint, piece_name
from .classic import played_moves
from .special_moves import dice_moves, special_moves

MOST_TURNS = 200  # writing them is the largest part of a build
_MOST_LISTED = 50_000  # beyond this, walking to a few turns is cheaper than listing them all
_RUN = 5  # neighbours sampled together: finding a place in the list costs more than reading on


@dataclass(frozen=True)
class TurnData:
    """The script's place in the catalog, its content, and how many of the turns it holds."""

    path: str
    content: bytes
    kept: int
    total: int
    shows: frozenset[str]  # the special moves in the turns that it holds


class _Effect(NamedTuple):
    """What a micro-move does. Squares are named, and an emptied one holds ''."""

    move: str
    changes: dict[str, str]
    spends: list[int]


# A move's code, its piece and whether this is Chess960 decide its effect, so the engine is asked
# once for each.
_Cause = tuple[int, str, bool]
_EFFECTS: dict[_Cause, _Effect] = {}


def turn_data(
    position: Position, named: Iterable[str], forbidden: Mapping[str, str]
) -> TurnData | None:
    """Every turn, or a sample with the legal ones of `named` in it. None for a pass.

    `forbidden` gives the reason against each first move that the maximum rule forbids.
    """
    total = position.count_turns()
    if not total:
        return None
    turns = position.legal_turns() if total <= MOST_TURNS else _sample(position, total, named)
    pieces = _pieces(position)
    steps: dict[_Cause, int] = {}
    rows = [[turn.position.dfen(), *_steps(position, pieces, turn, steps)] for turn in turns]
    shows = special_moves(move for turn in turns for move in turn.moves)
    return _script(position, forbidden, [_EFFECTS[key] for key in steps], rows, total, shows)


def move_data(position: Position, forbidden: Mapping[str, str]) -> TurnData | None:
    """A classical position's moves, each as a whole turn. None if there is nothing to pick."""
    played = played_moves(position)
    if not played and not forbidden:
        return None
    steps = [_Effect(move, _changes(position, after), []) for move, after in played.items()]
    rows = [[after.fen(), place] for place, after in enumerate(played.values())]
    shows = special_moves(move for move in dice_moves(position) if move.uci() in played)
    return _script(position, forbidden, steps, rows, len(rows), shows)


def _script(
    position: Position,
    forbidden: Mapping[str, str],
    steps: list[_Effect],
    rows: list[Any],
    total: int,
    shows: frozenset[str],
) -> TurnData:
    data: dict[str, Any] = {
        "white": position.side_to_move,
        "pieces": _pieces(position),
        "names": {letter: piece_name(letter) for letter in "PNBRQK"},
        "targets": [square_name(square) for square in position.en_passant_targets],
        "dice": position.dice,
        "forbidden": forbidden,
        "steps": steps,
        "turns": rows,
        "total": total,
    }
    script = f"dicechessTurns({json.dumps(data, separators=(',', ':'))});\n"
    return TurnData(f"turns/{fingerprint(script)}.js", script.encode(), len(rows), total, shows)


def _pieces(position: Position) -> dict[str, str]:
    return {square_name(square): letter for square, letter in position.piece_map().items()}


def _steps(
    start: Position, pieces: dict[str, str], turn: Turn, steps: dict[_Cause, int]
) -> list[int]:
    """The turn's moves as places in `steps`, which grows to hold them."""
    moved: dict[str, str] = {}
    places = []
    moves = turn.moves
    for count, move in enumerate(moves):
        origin = move.uci()[:2]
        key = (int(move), moved.get(origin) or pieces[origin], start.chess960)
        if (effect := _EFFECTS.get(key)) is None:
            effect = _EFFECTS[key] = _effect(start, moves[:count], move)
        moved |= effect.changes
        places.append(steps.setdefault(key, len(steps)))
    return places


def _effect(start: Position, earlier: Iterable[Move], move: Move) -> _Effect:
    before = start.begin_turn()
    for played in earlier:
        before = before.play(played)
    after = before.play(move)
    old, new = before.position, after.position
    return _Effect(move.uci(), _changes(old, new), sorted(Counter(old.dice) - Counter(new.dice)))


def _changes(old: Position, new: Position) -> dict[str, str]:
    changed = sorted({square for square, _ in old.piece_map().items() ^ new.piece_map().items()})
    return {square_name(square): new.piece_at(square) or "" for square in changed}


def _sample(position: Position, total: int, named: Iterable[str]) -> list[Turn]:
    """The named turns, one for each first move, and then others from all along the list."""
    chance = random.Random(0)
    firsts = position.legal_moves()
    room = max(0, MOST_TURNS - len(firsts))
    wanted = list(islice(_legal(position, named), room))
    if total <= _MOST_LISTED:
        listed = position.legal_turns()
        starts = (index * total // MOST_TURNS for index in range(0, MOST_TURNS, _RUN))
        others = [turn for start in starts for turn in listed[start : start + _RUN]]
    else:
        others = [_walk(position, chance.choice(firsts), chance) for _ in range(MOST_TURNS)]
    begun = {turn.moves[0]: turn for turn in (*others, *wanted)}
    openers = [begun.get(move) or _walk(position, move, chance) for move in firsts]
    return list(dict.fromkeys([*openers, *wanted, *others]))[: max(MOST_TURNS, len(firsts))]


def _legal(position: Position, turns: Iterable[str]) -> Iterator[Turn]:
    for turn in turns:
        if position.explain(turn).legal:
            progress = position.begin_turn()
            for move in turn.split():
                progress = progress.play(move)
            yield progress.finish()


def _walk(position: Position, first: Move, chance: random.Random) -> Turn:
    progress = position.begin_turn().play(first)
    while moves := progress.legal_moves():
        progress = progress.play(chance.choice(moves))
    return progress.finish()
