"""Perft for Dice Chess: counting sequences of whole turns, to compare one engine with another.

The first turn uses the position's dice. Every later turn, and the first if there are no dice, is
counted once for each of the 56 rolls. A forced pass is one turn, nothing follows the capture of a
king, and the clock is ignored.
"""

from collections.abc import Iterable, Iterator

from dicechess._core.turns import Counter
from dicechess._errors import DiceChessError, quoted
from dicechess._notation import ROLLS, Dice
from dicechess._position import Position, Turn

MAX_PERFT_DEPTH = 64


def perft(position: Position, depth: int, *, limit: int | None = None) -> int:
    """The number of sequences of ``depth`` turns.

    With a ``limit``, counting stops soon after passing it, and the count so far is returned.
    """
    _check_depth(depth, 0)
    total = 0
    for count in _partial_counts(position, depth, 1) if depth else [1]:
        total += count
        if limit is not None and total > limit:
            break
    return total


def perft_divide(position: Position, depth: int) -> Iterator[tuple[Dice, Turn, int]]:
    """Each first roll and turn, with its share of the perft. A pass is a turn without moves."""
    _check_depth(depth, 1)
    return (
        (rolled.dice, turn, _share(turn, depth))
        for rolled in _with_each_roll(position)
        for turn in rolled.legal_turns() or [Turn(rolled, 0)]
    )


def _check_depth(depth: int, least: int) -> None:
    if not isinstance(depth, int) or not least <= depth <= MAX_PERFT_DEPTH:
        hint = f"depths are {least} to {MAX_PERFT_DEPTH}"
        raise DiceChessError(f"{quoted(depth)} is not a depth", hint)


def _share(turn: Turn, depth: int) -> int:
    if depth == 1:
        return 1
    return 0 if turn.captures_king else perft(turn.position, depth - 1)


def _with_each_roll(position: Position) -> Iterable[Position]:
    return [position] if position.dice else (Position(position._board, roll) for roll in ROLLS)


def _partial_counts(position: Position, depth: int, times: int) -> Iterator[int]:
    """Numbers that add up to ``times`` the perft. Nearly all the work is in the last ply."""
    if depth == 1 and position.dice:
        yield times * max(1, position.count_turns())
    elif depth == 1:
        yield times * Counter(position._board, ()).count_every_roll(position._board)
    else:
        passes = 0
        for rolled in _with_each_roll(position):
            turns = rolled.legal_turns()
            passes += not turns
            for turn in turns:
                if not turn.captures_king:
                    yield from _partial_counts(turn.position, depth - 1, times)
        if passes:  # they all lead to one position
            yield from _partial_counts(position.end_turn(), depth - 1, times * passes)
