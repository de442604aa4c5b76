"""A whole game."""

from random import Random
from typing import Any

from dicechess._core.codes import KING
from dicechess._errors import DiceChessError
from dicechess._notation import STARTING_DFEN, Color, TurnLike, split_turn
from dicechess._position import DRAW_CLOCK, Position
from dicechess.search._algorithm import SearchAlgorithm


class Game:
    """Rolls the dice, passes when it must, and ends by king capture or by the clock.

    The rolls depend on the seed alone, so games with one seed have the same dice, turn for turn.
    """

    def __init__(self, seed: int | None = None, start: Position | None = None) -> None:
        self._random = Random(seed)
        self._position = start or Position.from_dfen(STARTING_DFEN)
        self._initial_fen = self._position.fen()
        self._turns: list[tuple[tuple[int, ...], list[str]]] = []
        self._winner: Color | None = None
        self._drawn = False
        self._forfeit: dict[str, str] | None = None
        self._roll()

    @property
    def position(self) -> Position:
        """The position with the dice to be played. Until the game is over, it has a legal turn."""
        return self._position

    @property
    def winner(self) -> Color | None:
        """The side that captured the king, or whose opponent forfeited."""
        return self._winner

    @property
    def is_over(self) -> bool:
        return self._drawn or self._winner is not None

    @property
    def result(self) -> str:
        """``1-0``, ``0-1``, ``1/2-1/2``, or ``*`` while the game goes on."""
        if self._winner is None:
            return "1/2-1/2" if self._drawn else "*"
        return "1-0" if self._winner else "0-1"

    def play(self, turn: TurnLike) -> None:
        """Play a turn, then any passes that follow. Raises ``IllegalMoveError``."""
        if self.is_over:
            raise DiceChessError(f"the game is over: {self.result}")
        self._apply(split_turn(turn))
        self._roll()

    def forfeit(self, reason: str) -> None:
        """The side to move loses. The record keeps the position and the reason."""
        if self.is_over:
            raise DiceChessError(f"the game is over: {self.result}")
        self._winner = not self._position.side_to_move
        self._forfeit = {"position": self._position.dfen(), "reason": reason}

    def play_out(self, white: SearchAlgorithm, black: SearchAlgorithm) -> str:
        """Let two bots finish the game, and return its result."""
        while not self.is_over:
            choice = (white if self._position.side_to_move else black).best_turn(self._position)
            self.play(choice.turn if choice else "")
        return self.result

    def record(self) -> dict[str, Any]:
        """The game as JSON-ready data, in the form that ``dicechess import`` reads."""
        turns = [{"dice": list(dice), "moves": list(moves)} for dice, moves in self._turns]
        record = {"initial_fen": self._initial_fen, "turns": turns, "result": self.result}
        variant = {"variant": "dice960"} if self._position.chess960 else {}
        return {**variant, **record, **({"forfeit": self._forfeit} if self._forfeit else {})}

    def _apply(self, moves: list[str]) -> None:
        before, mover = self._position, self._position.side_to_move
        self._position = before.play(moves)
        self._turns.append((before.dice, moves))
        if self._position.pieces(KING, not mover) != before.pieces(KING, not mover):
            self._winner = mover
        else:
            self._drawn = self._position.halfmove_clock >= DRAW_CLOCK

    def _roll(self) -> None:
        while not self.is_over:
            if not self._position.dice:
                dice = [self._random.randint(1, 6) for _ in range(3)]
                self._position = self._position.with_dice(dice)
            if self._position.max_dice():
                return
            self._apply([])
            # A pass leaves the clock alone, so it cannot end a game in which nothing can move.
            self._drawn = self._drawn or _is_frozen(self._position)


def _is_frozen(position: Position) -> bool:
    sides = position, position.play("")
    return not any(side.with_dice(face).max_dice() for side in sides for face in range(1, 7))
