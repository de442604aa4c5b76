"""How many dice a turn rolls, and the house rule that lets a die stand in for another."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

from .board import WHITE
from .state import Move, State
from .switches import Switches

FACES = WHITE.pieces
FEWER_DICE = {1: "one-die", 2: "two-dice"}  # the switches for a game that does not roll three


@cache
def rolls_of(dice: int) -> Mapping[tuple[int, ...], int]:
    """Each distinct roll of so many dice, with how many throws give it."""
    return Counter(tuple(sorted(throw)) for throw in product(range(1, 7), repeat=dice))


def rolls(fault: Switches) -> Mapping[tuple[int, ...], int]:
    return rolls_of(next((count for count, name in FEWER_DICE.items() if fault(name)), 3))


def wild_face(state: State, fault: Switches) -> str:
    """The face that may move any piece, if an unspent die shows one."""
    rolled = state.start.dice
    for face in state.dice:
        if rolled.count(face) > 1:
            return face if fault("doubles-allow-any-move") else ""
    return ""


def paid_with(wild: str, dice: str, moves: Iterator[Move]) -> Iterator[Move]:
    """The moves that these dice can pay for, spending a wild one for each face that they lack."""
    for move in moves:
        cost = "".join(face if face in dice else wild for face in move.dice)
        if cost.count(wild) <= dice.count(wild):
            yield move._replace(dice=cost)
