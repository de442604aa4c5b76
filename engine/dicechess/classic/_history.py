# cython: nonecheck=True
"""The fourth layer of ``Board``: what depends on earlier moves, and how a game ends."""

from __future__ import annotations

from operator import index
from typing import Any

from dicechess._core import bits
from dicechess._core.geometry import ALL
from dicechess._errors import quoted
from dicechess.classic import _attributes, _bitboards, _move, _movegen
from dicechess.classic._attributes import BoardAttributes
from dicechess.classic._outcome import Outcome, Termination
from dicechess.classic._piece import Color
from dicechess.classic._play import BoardPlay
from dicechess.classic._state import State
from dicechess.classic._tally import Tally

MAX_PERFT_DEPTH = 64
_FEW_PLIES = 32  # looking through these costs about as much as asking the tally
_DARK_SQUARES = _bitboards.BB_DARK_SQUARES


class BoardHistory(BoardPlay):
    def is_checkmate(self) -> bool:
        return self._now.in_check() and not _movegen.has_legal_move(self._now)

    def is_stalemate(self) -> bool:
        return not self._now.in_check() and not _movegen.has_legal_move(self._now)

    def has_insufficient_material(self, color: Color) -> bool:
        """Whether a side could not mate even with help, judged by the material alone."""
        return _cannot_mate(self._now, color)

    def is_insufficient_material(self) -> bool:
        return _neither_can_mate(self._now)

    def is_fifty_moves(self) -> bool:
        return _clock_reached(self._now, 100)

    def is_seventyfive_moves(self) -> bool:
        return _clock_reached(self._now, 150)

    def is_repetition(self, count: int = 3) -> bool:
        """Whether the present position has occurred so many times, this one included."""
        return self._most_occurrences(self._now) >= count and self._occurrences(self._now) >= count

    def is_fivefold_repetition(self) -> bool:
        return self._has_occurred(self._now, 5)

    def can_claim_fifty_moves(self) -> bool:
        """Whether the fifty moves are up, or will be with some legal move.

        The claim is made before that move is played, so it stands even if the move would mate.
        """
        if self._now.clock != 99:
            return _clock_reached(self._now, 100)
        return 100 in [state.clock for state in _successors(self._now)]

    def can_claim_threefold_repetition(self) -> bool:
        """Whether the position stands for the third time, or will after some legal move."""
        if self._now.quiet < 3:  # a third time takes four plies, even of null moves
            return False
        states = [self._now, *_successors(self._now)]
        return True in [self._has_occurred(state, 3) for state in states]

    def can_claim_draw(self) -> bool:
        return self.can_claim_fifty_moves() or self.can_claim_threefold_repetition()

    def is_game_over(self, *, claim_draw: bool = False) -> bool:
        return self._termination(claim_draw) is not None

    def outcome(self, *, claim_draw: bool = False) -> Outcome | None:
        """How the game has ended, or None. ``claim_draw`` counts draws that can be claimed."""
        termination = self._termination(claim_draw)
        if termination is None:
            return None
        mate = termination is Termination.CHECKMATE
        return Outcome(termination, (not self._now.turn) if mate else None)

    def result(self, *, claim_draw: bool = False) -> str:
        """``1-0``, ``0-1``, ``1/2-1/2``, or ``*`` while the game goes on."""
        outcome = self.outcome(claim_draw=claim_draw)
        return outcome.result() if outcome else "*"

    def _has_occurred(self, state: State, times: int) -> bool:
        return self._most_occurrences(state) >= times and self._occurrences(state) >= times

    def _most_occurrences(self, state: State) -> int:
        """A bound that spares most games a tally. No position returns after a zeroing move."""
        played, alike = len(self._past), 1
        if min(played, state.quiet) > _FEW_PLIES:
            return played + 1
        for place in range(max(0, played - state.quiet), played):
            earlier = self._past[place]
            alike += earlier.occupied == state.occupied
        return alike

    def _occurrences(self, state: State) -> int:
        """The tally catches up with the past only here, so a move costs nothing for it."""
        if not self._past:
            return 1
        if self._seen is None:
            self._seen = Tally()
        while self._seen.total < len(self._past):
            earlier = self._past[self._seen.total]
            self._seen.add(earlier.key())
        return self._seen.count(state.key()) + 1

    def _termination(self, claim_draw: bool) -> Termination | None:
        stuck = not _movegen.has_legal_move(self._now)
        if stuck and self._now.in_check():
            return Termination.CHECKMATE
        if _neither_can_mate(self._now):
            return Termination.INSUFFICIENT_MATERIAL
        if stuck:
            return Termination.STALEMATE
        if self._now.clock >= 150:
            return Termination.SEVENTYFIVE_MOVES
        if self._has_occurred(self._now, 5):
            return Termination.FIVEFOLD_REPETITION
        if claim_draw and self.can_claim_fifty_moves():
            return Termination.FIFTY_MOVES
        if claim_draw and self.can_claim_threefold_repetition():
            return Termination.THREEFOLD_REPETITION
        return None

    def _recall(self, now: State, past: list[State], moves: list[Any]) -> int:
        self._start(now)
        self._past, self.move_stack = past, moves
        return 0

    def _copy_into(self, board: BoardHistory, plies: int) -> int:
        if plies >= len(self._past):
            board._now = self._now
            board._seen = None if self._seen is None else self._seen.copy()
            board._past, board.move_stack = self._past[:], self.move_stack[:]
            return 0
        moves = self.move_stack[max(0, len(self.move_stack) - plies) :]
        return board._recall(self._now, self._past[len(self._past) - plies :], moves)

    def __eq__(self, other: object) -> bool:
        """Boards are equal when their FENs are, however they got there."""
        if not isinstance(other, BoardHistory):
            return NotImplemented
        return _same_fen(self._now, _attributes.present(other))

    def __ne__(self, other: object) -> bool:
        """Cython's own would pass over a subclass's ``__eq__``."""
        return object.__ne__(self, other)

    def _record(self) -> tuple[list[tuple[Any, ...]], list[Any]]:
        """Every position and move as plain values, the same whether compiled or not."""
        states = [*self._past, self._now]
        return [_attributes.fields_of(state) for state in states], self.move_stack

    def _replay(self, positions: list[tuple[Any, ...]], moves: list[Any]) -> None:
        states = [_attributes.state_of(tuple(fields)) for fields in positions]
        now = states.pop()
        self._recall(now, states, list(moves))


def _same_fen(one: State, other: State) -> bool:
    """Rights and an en passant square that cannot be used drop out."""
    return (
        (one.ours == other.ours and one.theirs == other.theirs and one.turn == other.turn)
        and (one.pawns == other.pawns and one.knights == other.knights)
        and (one.bishops == other.bishops and one.rooks == other.rooks)
        and (one.queens == other.queens and one.kings == other.kings)
        and (one.clock == other.clock and one.number == other.number)
        and one.castling_rooks() == other.castling_rooks()
        and _usable_target(one) == _usable_target(other)
    )


def _usable_target(state: State) -> int:
    return state.target if state.en_passant_capturers(True) else -1


def _cannot_mate(state: State, color: Color) -> bool:
    own = state.side(color)
    if own & (state.pawns | state.rooks | state.queens):
        return False
    if own & state.knights:
        # A lone knight mates only a king hemmed in by its own pieces, and a queen would capture.
        helpers = state.side(not color) & ~(state.kings | state.queens)
        return bits.popcount(own) <= 2 and helpers == 0
    if own & state.bishops:
        dark = state.bishops & _DARK_SQUARES
        return (dark == 0 or dark == state.bishops) and state.pawns | state.knights == 0
    return True


def _neither_can_mate(state: State) -> bool:
    return _cannot_mate(state, True) and _cannot_mate(state, False)


def _clock_reached(state: State, plies: int) -> bool:
    """Mate and stalemate come before the move counters."""
    return state.clock >= plies and _movegen.has_legal_move(state)


def _successors(state: State) -> list[State]:
    moves: list[Any] = []
    _movegen.generate(state, ALL, ALL, True, moves)
    return [state.after(_move.code_of(move)) for move in moves]


def _count_leaves(board: BoardAttributes, depth: int) -> int:
    return _movegen.count_leaves(board._now, depth) if depth else 1


def perft(board: BoardAttributes, depth: int) -> int:
    """The number of sequences of so many legal moves. Draws by rule do not end a sequence."""
    if not isinstance(board, BoardAttributes):
        raise TypeError(f"perft needs a dicechess.classic.Board, and got {quoted(board)}")
    if not 0 <= index(depth) <= MAX_PERFT_DEPTH:
        raise ValueError(f"the depth must be 0 to {MAX_PERFT_DEPTH}, and is {quoted(depth)}")
    return _count_leaves(board, index(depth))
