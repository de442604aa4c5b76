"""What `dicechess.classic` says about a position. A turn is one move."""

from collections.abc import Iterable, Iterator

import dicechess
from dicechess.classic import Board, Move, perft

from .._model import check_perft_limit

_UNCHECKED_DEPTH = 2  # plies counted between checks of the limit; one more if compiled


class ClassicAnswers:
    def __init__(self, board: Board) -> None:
        self._board = board

    def moves(self) -> list[str]:
        return [move.uci() for move in self._board.legal_moves]

    def turns(self) -> Iterable[str]:
        return self.moves()

    def count_turns(self) -> int:
        return self._board.legal_moves.count()

    def allows(self, turn: str) -> bool:
        return turn in self.moves()

    def apply(self, turn: str) -> str | None:
        if not self.allows(turn):
            return None
        after = self._board.copy()
        after.push(Move.from_uci(turn))
        return after.fen()

    def perft(self, depth: int) -> int:
        total = 0
        for count in _partial_counts(self._board.copy(), depth):
            total += count
            check_perft_limit(total, depth)
        return total

    def divide(self, depth: int) -> dict[str, int]:
        """Each move's share of the perft."""
        board, counts = self._board.copy(), {}
        for move in list(board.legal_moves):
            board.push(move)
            counts[move.uci()] = perft(board, depth - 1)
            board.pop()
        return counts

    def outcome(self) -> str:
        outcome = self._board.outcome()
        return outcome.termination.name.lower() if outcome else "none"


def _partial_counts(board: Board, depth: int) -> Iterator[int]:
    if depth <= _UNCHECKED_DEPTH + dicechess.COMPILED:
        yield perft(board, depth)
        return
    for move in list(board.legal_moves):
        board.push(move)
        yield from _partial_counts(board, depth - 1)
        board.pop()
