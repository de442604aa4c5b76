"""The first moves of a turn, and what may follow them."""

from collections.abc import Iterator

from .micro_moves import micro_moves
from .result import result
from .state import State
from .switches import Switches
from .turns import Turns


class Beginning:
    """Moves that can each be played in order, whether or not a legal turn begins with them."""

    def __init__(self, turns: Turns, state: State, fault: Switches) -> None:
        self._turns, self._state, self._fault = turns, state, fault

    @property
    def dice_left(self) -> str:
        return self._state.dice

    @property
    def took_king(self) -> bool:
        return self._state.took_king

    @property
    def special_rules(self) -> set[str]:
        """The ids of the rules for castling, en passant and promotion, if the moves use them."""
        moves = self._state.moves
        used = {move.special.replace(" ", "-") for move in moves} & {"castling", "en-passant"}
        return used | {"promotion" for move in moves if move.promotion}

    def playable(self, dice: str | None = None) -> set[str]:
        """The moves that the dice left, or else these dice, allow next."""
        state = self._state if dice is None else self._state._replace(dice=dice)
        return {move.uci for move in micro_moves(state, self._fault)}

    def legal_moves(self) -> list[str]:
        """The moves with which a legal turn goes on."""
        following = self._turns.successors(self._state)
        return list(dict.fromkeys(s.moves[-1].uci for s in following if any(self._through(s))))

    def some_turn(self) -> str | None:
        """A legal turn that begins this way. The pass is not one."""
        starts = [self._state] if self._state.moves else self._turns.successors(self._state)
        return next((end.uci for state in starts for end in self._through(state)), None)

    def dfen(self) -> str:
        """The position if the turn ended here."""
        return result(self._state, self._fault)

    def _through(self, state: State) -> Iterator[State]:
        return self._turns.turns_through(state)
