"""Takes pieces, dice, rights and targets away from a position for as long as it still shows."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from dicechess import DiceChessError, dfen_fields

from .._faults import EMPTY, board_of, placement
from .._variants import VARIANTS, Variant
from .disagreement import Disagreement

MAX_PIECES_FOR_PAIRS = 9  # some pieces can go only together, such as a pawn and its blocker


def shrink(
    disagreement: Disagreement, shown_at: Callable[[str, Disagreement], Disagreement | None]
) -> Disagreement:
    """A like disagreement at a position from which nothing more can be taken."""
    tried = {disagreement.dfen}
    while True:
        for dfen in _simpler(disagreement.dfen, VARIANTS[disagreement.variant]):
            if dfen not in tried:
                tried.add(dfen)
                if smaller := shown_at(dfen, disagreement):
                    disagreement = smaller
                    break
        else:
            return disagreement


def _simpler(dfen: str, game: Variant) -> Iterator[str]:
    """Valid positions with less in them. A right or target goes with the pieces that it needs."""
    is_stale = bool(game.warnings(dfen))
    if is_stale:
        yield game.position(dfen).dfen()
    for candidate in _with_less(dfen):
        try:
            normal = game.position(candidate).dfen()
        except DiceChessError:
            continue
        yield candidate if is_stale else normal


def _with_less(dfen: str) -> Iterator[str]:
    """The boldest cuts come first, and the kings go last."""
    fields = dfen_fields(dfen)
    board, targets, dice = board_of(fields.placement), fields.en_passant, fields.dice

    def changed(field: str, text: str) -> str:
        return fields._replace(**{field: text or "-"}).dfen()

    def without(squares: Sequence[int]) -> str:
        left = "".join(EMPTY if square in squares else board[square] for square in range(64))
        return changed("placement", placement(left))

    men = [square for square, letter in enumerate(board) if letter not in ".Kk"]
    kings = [square for square, letter in enumerate(board) if letter in "Kk"]
    if len(dice) > 1:
        yield from (changed("dice", die) for die in dice)
        yield from (changed("dice", dice.replace(die, "", 1)) for die in dice)
    size = len(men)
    while size:
        yield from (without(men[start : start + size]) for start in range(0, len(men), size))
        size //= 2
    yield from (
        changed("castling", fields.castling.replace(right, "")) for right in fields.castling
    )
    for i in range(0, len(targets), 2):
        yield changed("en_passant", targets[:i] + targets[i + 2 :])
    if len(men) <= MAX_PIECES_FOR_PAIRS:
        yield from map(without, combinations(men, 2))
    yield from (without([king]) for king in kings)
    yield from (changed("clock", "0"), changed("number", "1"))
