"""The Maximum Micro-moves Rule: which sequences of micro-moves are turns."""

from collections.abc import Iterator
from functools import cached_property

from .board import in_check, squares_of
from .dice import FACES, wild_face
from .micro_moves import micro_moves, play
from .state import Move, State
from .switches import Switches


class Turns:
    """The legal turns from one state. A turn is given as the state in which it ends."""

    def __init__(self, start: State, fault: Switches) -> None:
        self.start = start
        self._fault = fault

    def __iter__(self) -> Iterator[State]:
        for first in self.successors(self.start):
            yield from self.turns_through(first)

    def first_moves(self) -> list[Move]:
        return [
            state.moves[-1]
            for state in self.successors(self.start)
            if self._starts_legal_turn(state)
        ]

    def find(self, turn: str) -> State | None:
        """Where the turn ends, if it is legal. The empty turn is a pass."""
        if not turn:
            return None if self.first_moves() or not self.may_pass() else self.start
        return next(filter(self._is_turn, self.played(self.start, turn.split())), None)

    def may_pass(self) -> bool:
        """Whether a side that has no turn passes. By the true rules it always does."""
        if self._fault("no-pass"):
            return False
        return not self._fault("checkmate-and-stalemate") or self.has_move_on_any_die()

    def has_move_on_any_die(self) -> bool:
        return any(micro_moves(self.start._replace(dice=FACES), self._fault))

    def played(self, state: State, words: list[str]) -> Iterator[State]:
        """Where the moves lead. Some faults write two moves alike, so there may be several ways."""
        if not words:
            yield state
            return
        for move in micro_moves(state, self._fault):
            if move.uci == words[0]:
                yield from self.played(play(state, move, self._fault), words[1:])

    def _is_turn(self, state: State) -> bool:
        can_go_on = any(micro_moves(state, self._fault))
        return self._may_stop_at(state) if can_go_on else self._is_accepted(state)

    def successors(self, state: State) -> Iterator[State]:
        return (play(state, move, self._fault) for move in micro_moves(state, self._fault))

    def _endings(self, state: State) -> Iterator[State]:
        """Every sequence through this state that cannot be extended."""
        extended = False
        for successor in self.successors(state):
            extended = True
            yield from self._endings(successor) if successor.dice else (successor,)
        if not extended:
            yield state

    def turns_through(self, state: State) -> Iterator[State]:
        extended = False
        for successor in self.successors(state):
            extended = True
            if successor.dice:
                yield from self.turns_through(successor)
            elif self._is_accepted(successor):
                yield successor
        if self._may_stop_at(state) if extended else self._is_accepted(state):
            yield state

    def _starts_legal_turn(self, state: State) -> bool:
        return any(map(self._is_legal, self._endings(state)))

    def _is_legal(self, end: State) -> bool:
        """A sequence is a turn if it takes the king or spends as many dice as any other."""
        fault = self._fault
        if end.took_king and self._is_exempt(end):
            return True
        if not end.took_king and self._can_take_king_at_once and fault("king-capture-compulsory"):
            return False
        if end.dice and fault("all-dice-or-pass"):
            return False
        spent = self._spent(end)
        return spent == len(self.start.dice) or spent >= self._max_dice or fault("no-maximum-rule")

    def _is_exempt(self, end: State) -> bool:
        if self._fault("king-capture-not-exempt"):
            return False
        if len(end.moves) == 1 or not self._fault("only-immediate-king-capture-exempt"):
            return True
        # Such an engine judges move by move, so any move before the capture must keep the maximum.
        assert end.previous is not None
        return any(self._spent(other) >= self._max_dice for other in self._endings(end.previous))

    def _spent(self, end: State) -> int:
        fault = self._fault
        if end.took_king and end.dice and fault("maximum-looks-past-king-capture"):
            return max(map(self._spent, self._endings(end._replace(took_king=False))))
        spent = len(self.start.dice) - len(end.dice)
        moves = len(end.moves) - len(self.start.moves)
        if spent != moves and (fault("maximum-counts-moves") or fault("one-move-a-turn")):
            return moves
        return min(spent, 2) if spent > 2 and fault("maximum-looks-two-deep") else spent

    @cached_property
    def _max_dice(self) -> int:
        most, enough = 0, self._usable_dice()
        if enough > 2 and self._fault("maximum-looks-two-deep"):
            enough = 2
        for end in self._endings(self.start):
            if end.took_king and self._fault("maximum-ignores-king-captures"):
                continue
            if end.took_king and self._fault("king-capture-counts-as-all-dice"):
                return len(self.start.dice)
            most = max(most, self._spent(end))
            if most >= enough:
                break
        return most

    def _usable_dice(self) -> int:
        """A bound that saves searching on for a way to spend the die of an absent piece."""
        board, side, dice = self.start.board, self.start.side, self.start.dice
        ranks = [side.rank(square) for square in squares_of(board, side.letter("P"))]
        if "P" in dice and max(ranks, default=0) >= 4:  # a promotion may supply the piece
            return len(dice)
        if wild_face(self.start, self._fault) or 7 in ranks:  # another die may move a pawn
            return len(dice)
        return sum(side.letter(die) in board or (die in "KR" and self._may_castle) for die in dice)

    @property
    def _may_castle(self) -> bool:
        return any(right.side is self.start.side for right in self.start.rights)

    @cached_property
    def _can_take_king_at_once(self) -> bool:
        enemy = self.start.side.enemy
        return in_check(self.start.board, enemy) and any(
            move.captured == enemy.king for move in micro_moves(self.start, self._fault)
        )

    # The rest is not part of the rules. These faults find the right first moves, and then fail
    # to judge the turn as a whole.

    def _may_stop_at(self, state: State) -> bool:
        return self._fault("turn-may-stop-early") and self._starts_legal_turn(state)

    def _is_accepted(self, end: State) -> bool:
        if self._is_legal(end):
            return True
        if self._fault("maximum-binds-first-move-only"):
            return end.moves[0] in self._legal_first_moves
        return self._fault("legality-asked-afresh") and self._is_legal_at_each_step(end)

    @cached_property
    def _legal_first_moves(self) -> list[Move]:
        return self.first_moves()

    def _is_legal_at_each_step(self, state: State) -> bool:
        if state.previous is None or state.previous is self.start:
            return state.moves[0] in self._legal_first_moves
        afresh = Turns(state.previous, self._fault)
        return self._is_legal_at_each_step(state.previous) and afresh._starts_legal_turn(state)
