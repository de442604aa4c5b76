"""A turn played one micro-move at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicechess._core.codes import ROOK, unpack_turn
from dicechess._core.maximum import Prober
from dicechess._dice import Dice
from dicechess._errors import IllegalMoveError
from dicechess._move import MOVES_BY_CODE, Move, dice_cost, moves_of
from dicechess._notation import MoveLike, normalize_move
from dicechess._turn import Turn

if TYPE_CHECKING:
    from dicechess._position import Position


class TurnInProgress:
    """The start of a turn. Immutable: ``play`` returns the next state, so undoing is free.

    A turn is judged whole. This remembers what the board in mid-turn cannot: how many dice the
    turn must spend, and which pawns have stood still since it began.
    """

    __slots__ = ("_maximum", "_packed", "_start")

    def __init__(self, _start: Position, _maximum: int, _packed: int, /) -> None:
        """Private: use ``Position.begin_turn``."""
        self._start = _start
        self._maximum = _maximum
        self._packed = _packed

    @property
    def moves(self) -> tuple[Move, ...]:
        """The micro-moves played so far."""
        return self._so_far().moves

    @property
    def dice_left(self) -> Dice:
        dice, board = list(self._start.dice), self._start._board
        for move in self.moves:
            dice.remove(board.kind_at(move.origin))
            if move.is_castling:
                dice.remove(ROOK)
            board = board.after_moves(int(move))
        return tuple(dice)

    @property
    def position(self) -> Position:
        """The board as it stands, to be shown. Its own ``legal_moves`` would allow too much."""
        return self._start._after_moves(self._packed, self.dice_left)

    @property
    def is_complete(self) -> bool:
        """Whether the moves so far are a legal turn: they take the king or spend the maximum."""
        return self._captured_king() or dice_cost(self.moves) == self._maximum

    def pseudo_legal_moves(self) -> list[Move]:
        """The next moves that the dice allow, before the maximum rule has its say."""
        return [] if self._captured_king() else moves_of(self._prober().pseudo_legal_moves())

    def legal_moves(self) -> list[Move]:
        """The next moves of the legal turns that begin this way."""
        return [] if self.is_complete else self._prober().legal_moves(self._maximum, MOVES_BY_CODE)

    def play(self, move: MoveLike, enforce_maximum: bool = True) -> TurnInProgress:
        """The turn one move on. Raises ``IllegalMoveError``.

        Without ``enforce_maximum``, any pseudo-legal move is taken, so that a turn can be shown
        running into its dead end.
        """
        uci = normalize_move(move)
        for allowed in self.legal_moves() if enforce_maximum else self.pseudo_legal_moves():
            if allowed.uci() == uci:
                return self._then(allowed)
        raise IllegalMoveError(self._start.explain_move([*self.moves, uci]))

    def finish(self) -> Turn:
        """The finished turn. Raises ``IllegalMoveError`` unless it ``is_complete``."""
        if not self.is_complete:
            raise IllegalMoveError(self._start.explain(self.moves))
        return self._so_far()

    def _so_far(self) -> Turn:
        return Turn(self._start, self._packed)

    def _captured_king(self) -> bool:
        return self._so_far().captures_king

    def _prober(self) -> Prober:
        prober = Prober(self._start._board, self._start.dice)
        prober.replay(self._packed)
        return prober

    def _then(self, move: Move) -> TurnInProgress:
        shift = 16 * len(unpack_turn(self._packed))
        return TurnInProgress(self._start, self._maximum, self._packed | int(move) << shift)

    def _follow(self, moves: list[str]) -> TurnInProgress | None:
        """The turn after these moves, or None if one of them is not even pseudo-legal."""
        progress = self
        for uci in moves:
            move = next((m for m in progress.pseudo_legal_moves() if m.uci() == uci), None)
            if move is None:
                return None
            progress = progress._then(move)
        return progress

    def __repr__(self) -> str:
        return f"<TurnInProgress [{self._so_far()}] from {self._start}>"
