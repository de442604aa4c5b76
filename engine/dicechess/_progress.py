"""A turn played one micro-move at a time."""

from __future__ import annotations

from collections import Counter as Multiset
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from dicechess._core.codes import ROOK, extended
from dicechess._core.maximum import Prober
from dicechess._core.turns import Collector, Counter, Surveyor
from dicechess._dice import Dice
from dicechess._errors import IllegalMoveError
from dicechess._move import MOVES_BY_CODE, Move, moves_of
from dicechess._notation import MoveLike, normalize_move
from dicechess._outline import Outline
from dicechess._turn import Turn, Turns

if TYPE_CHECKING:
    from dicechess._position import Position

TurnTree: TypeAlias = dict[str, "TurnTree"]
"""Each move that may come next, with the tree that follows it. An empty tree ends a turn."""

_Search = TypeVar("_Search", bound=Prober)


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
    def playable_dice(self) -> Dice:
        """Of ``dice_left``, those that a legal turn can still spend.

        A face is there as often as any one turn can still spend it.
        """
        most: Multiset[int] = Multiset()
        for outline in self._outlines():
            most |= Multiset(outline.dice)
        spent = Multiset(self._start.dice) - Multiset(self.dice_left)
        return tuple(sorted((most - spent).elements()))

    @property
    def position(self) -> Position:
        """The board as it stands, to be shown. Its own ``legal_moves`` would allow too much."""
        return self._start._after_moves(self._packed, self.dice_left)

    @property
    def is_complete(self) -> bool:
        """Whether the moves so far are a legal turn: they take the king or spend the maximum."""
        turn = self._so_far()
        return turn.captures_king or turn.dice_spent == self._maximum

    def pseudo_legal_moves(self) -> list[Move]:
        """The next moves that the dice allow, before the maximum rule has its say."""
        return [] if self._captured_king() else moves_of(self._resume(Prober).pseudo_legal_moves())

    def legal_moves(self) -> list[Move]:
        """The next moves of the legal turns that begin this way."""
        if self.is_complete:
            return []
        return self._resume(Prober).legal_moves(self._maximum, MOVES_BY_CODE)

    def count_turns(self) -> int:
        """The number of legal turns that go on from here, which are the leaves of the tree."""
        return 0 if self.is_complete else self._resume(Counter).count(self._maximum)

    def turn_tree(self) -> TurnTree:
        """Every way to finish the turn, as nested moves. Empty once it is complete."""
        tree: TurnTree = {}
        if self.is_complete:
            return tree
        store, played = self._resume(Collector).collect(self._maximum), len(self.moves)
        for turn in Turns(self._start, store, range(len(store))):
            branch = tree
            for move in turn.uci().split()[played:]:
                branch = branch.setdefault(move, {})
        return tree

    def play(self, move: MoveLike, enforce_maximum: bool = True) -> TurnInProgress:
        """The turn one move on. Raises ``IllegalMoveError``.

        Without ``enforce_maximum``, any pseudo-legal move is taken, so that a turn can be shown
        running into its dead end.
        """
        uci = normalize_move(move)
        if following := self._follow([uci], enforce_maximum):
            return following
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

    def _resume(self, kind: type[_Search]) -> _Search:
        """A search that starts after the moves so far."""
        search = kind(self._start._board, self._start.dice)
        search.replay(self._packed)
        return search

    def _outlines(self) -> set[Outline]:
        """Of the legal turns that go on from here, each taken whole."""
        shapes = () if self.is_complete else self._resume(Surveyor).survey(self._maximum)
        return set(map(Outline.of_shape, shapes))

    def _then(self, move: Move) -> TurnInProgress:
        return TurnInProgress(self._start, self._maximum, extended(self._packed, int(move)))

    def _follow(self, moves: list[str], enforce_maximum: bool = False) -> TurnInProgress | None:
        """The turn after these moves, or None if one of them is not allowed."""
        prober, packed = self._resume(Prober), self._packed
        for uci in moves:
            if not (move := prober.follow(uci)):
                return None
            packed = extended(packed, move)
        if enforce_maximum and not prober.can_finish(self._maximum):
            return None
        return TurnInProgress(self._start, self._maximum, packed)

    def __repr__(self) -> str:
        return f"<TurnInProgress [{self._so_far()}] from {self._start}>"
