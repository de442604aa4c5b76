"""Removes pieces, dice, rights and targets from a position while the disagreement remains."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from dicechess import DiceChessError, dfen_fields

from .._faults import EMPTY, board_of, placement
from .._variants import VARIANTS, Variant
from .counterexamples import Counterexample

MAX_PIECES_FOR_PAIRS = 9  # some pieces can go only together, such as a pawn and its blocker


def shrink(
    example: Counterexample,
    reproduce: Callable[[str, Counterexample], Counterexample | None],
    game: Variant | None = None,
) -> Counterexample:
    """Simplify the position for as long as ``reproduce`` finds a similar example there.

    A possible position stays possible, and an impossible one stays so for the same reason.
    """
    game = game or VARIANTS[example.variant]
    why = game.why_impossible(example.dfen)
    tried = {example.dfen}
    while True:
        for dfen in _simpler(example.dfen, game):
            if dfen not in tried and game.why_impossible(dfen) == why:
                tried.add(dfen)
                if smaller := reproduce(dfen, example):
                    example = smaller
                    break
        else:
            return example


def _simpler(dfen: str, game: Variant) -> Iterator[str]:
    """Valid simpler positions. Rights and targets are dropped with the pieces that they need."""
    has_void_rights = bool(game.warnings(dfen))
    for candidate in _with_less(dfen):
        try:
            position = game.position(candidate)
        except DiceChessError:
            continue
        yield candidate if has_void_rights else position.dfen()


def _with_less(dfen: str) -> Iterator[str]:
    """Candidate positions, with the largest removals first. The kings stay."""
    fields = dfen_fields(dfen)
    board, targets, dice = board_of(fields.placement), fields.en_passant, fields.dice

    def changed(field: str, text: str) -> str:
        return fields._replace(**{field: text or "-"}).dfen()

    def without(squares: Sequence[int]) -> str:
        left = "".join(EMPTY if square in squares else board[square] for square in range(64))
        return changed("placement", placement(left))

    pieces = [square for square, letter in enumerate(board) if letter not in ".Kk"]
    if len(dice) > 1:
        yield from (changed("dice", die) for die in dice)
        yield from (changed("dice", dice.replace(die, "", 1)) for die in dice)
    size = len(pieces)
    while size:
        yield from (without(pieces[start : start + size]) for start in range(0, len(pieces), size))
        size //= 2
    yield from (
        changed("castling", fields.castling.replace(right, "")) for right in fields.castling
    )
    for i in range(0, len(targets), 2):
        yield changed("en_passant", targets[:i] + targets[i + 2 :])
    if len(pieces) <= MAX_PIECES_FOR_PAIRS:
        yield from map(without, combinations(pieces, 2))
    yield from (changed("clock", "0"), changed("number", "1"))
