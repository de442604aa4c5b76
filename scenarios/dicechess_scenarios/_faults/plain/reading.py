"""From a DFEN in normal form, which may still hold rights and targets that must be dropped."""

from .board import BLACK, NAMES, WHITE, Side, Square, board_of
from .rights import read_rights
from .state import State
from .switches import Switches


def read(dfen: str, chess960: bool, fault: Switches) -> State:
    placement, colour, rights, targets, clock, number, *dice = dfen.split()
    board = board_of(placement)
    side = WHITE if colour == "w" else BLACK
    return State(
        board,
        side,
        read_rights(rights, board, chess960, fault),
        _targets(board, side, targets.strip("-"), fault),
        _dice("".join(dice).upper(), fault),
        int(clock),
        int(number),
        chess960,
    )


def _targets(board: str, side: Side, field: str, fault: Switches) -> tuple[Square, ...]:
    written = [NAMES.index(field[i : i + 2]) for i in range(0, len(field), 2)]
    if len(written) > 1 and fault("en-passant-reads-one-target"):
        written = written[:1]
    if len(written) > 1 and fault("en-passant-reads-last-target"):
        written = written[-1:]
    pawn = side.enemy.letter("P")
    return tuple(
        target
        for target in written
        if side.rank(target) == 6
        and (board[target - side.forward] == pawn or fault("en-passant-target-without-pawn"))
    )


def _dice(dice: str, fault: Switches) -> str:
    if dice.count("N") != dice.count("B") and fault("knight-and-bishop-dice-swapped"):
        dice = dice.translate(str.maketrans("NB", "BN"))
    if len(set(dice)) < len(dice) and fault("equal-dice-count-once"):
        dice = "".join(dict.fromkeys(dice))
    if len(dice) == 3 and fault("third-die-ignored"):
        dice = dice[:2]
    return dice
