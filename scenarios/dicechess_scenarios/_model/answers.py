"""The interface through which an engine is checked, and the built-in engine's implementation."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from .._base import MAX_PERFT_NODES, MAX_PERFT_NODES_UNCOMPILED
from .results import EngineFailure, EngineFailureKind

if TYPE_CHECKING:
    from dicechess import Position

    from .scenario import Scenario


class UnsupportedError(Exception):
    """A question got no answer, and the text says why. Unless it was declined, it is too large."""


class DeclinedError(UnsupportedError):
    """The engine under test said that it does not answer this question."""


class EngineError(Exception):
    """An engine under test gave no usable answer to one request. It may answer the next."""

    def __init__(
        self,
        cause: str,
        request: str = "",
        stderr: str = "",
        kind: EngineFailureKind = "reply",
        output: str = "",
    ) -> None:
        super().__init__(cause)
        self.cause, self.request, self.stderr, self.kind = cause, request, stderr, kind
        self.output = output

    @property
    def failure(self) -> EngineFailure:
        return EngineFailure(self.cause, self.request, self.stderr, self.kind, self.output)


class Answers(Protocol):
    """What an engine says about one scenario's position.

    Moves, turns and DFENs are text in normal form. Any method may raise `UnsupportedError` or
    `EngineError`. `count_turns` and `allows` follow from `turns`; they are separate because a
    position can have millions of turns.
    """

    def moves(self) -> Iterable[str]:
        """Every legal first move."""

    def turns(self) -> Iterable[str]:
        """Every legal turn, once each. The caller may stop early."""

    def count_turns(self) -> int:
        """The number of legal turns, which is 0 on a pass."""

    def allows(self, turn: str) -> bool:
        """Whether the whole turn is legal. The empty turn is a pass."""

    def apply(self, turn: str) -> str | None:
        """The DFEN after the turn, or None if the engine refuses the turn."""


@runtime_checkable
class KeepsRequests(Protocol):
    """Answers that come from requests, and remember how those went.

    Attributes:
        answered: The ops that the engine answered.
        declined: Those that it declined.
        refusals: Its error message for each turn that `apply` refused.
    """

    answered: set[str]
    declined: set[str]
    refusals: dict[str, str]

    def confirm_refusals(self, legal: Callable[[], Iterable[str]]) -> None:
        """Raise `EngineError` if turns were judged illegal by an op that allows none."""


@runtime_checkable
class CountsPerft(Protocol):
    def perft(self, depth: int) -> int:
        """The number of sequences of so many whole turns."""


@runtime_checkable
class CountsCaptures(Protocol):
    def capture_rolls(self) -> int:
        """With how many of the 216 throws the side to move can take the king."""


@runtime_checkable
class JudgesOutcome(Protocol):
    def outcome(self) -> str:
        """How the game has ended, as ``expectedOutcome`` spells it."""


Engine = Callable[["Scenario"], Answers]


class BuiltinAnswers:
    """The `dicechess` engine's answers in Dice Chess. Use `builtin_answers` for any game."""

    def __init__(self, position: Position) -> None:
        self._position = position

    def moves(self) -> Iterable[str]:
        return (move.uci() for move in self._position.legal_moves())

    def turns(self) -> Iterable[str]:
        return (turn.uci() for turn in self._position.legal_turns())

    def count_turns(self) -> int:
        return self._position.count_turns()

    def allows(self, turn: str) -> bool:
        return self.apply(turn) is not None

    def apply(self, turn: str) -> str | None:
        from dicechess import IllegalMoveError  # pytest loads this file in every project

        try:
            return self._position.play(turn).dfen()
        except IllegalMoveError:
            return None

    def results(self) -> dict[str, str]:
        """Each legal turn, or the pass, with the DFEN after it."""
        found = {turn.uci(): turn.position.dfen() for turn in self._position.legal_turns()}
        return found or {"": self._position.play("").dfen()}

    def perft(self, depth: int) -> int:
        import dicechess

        count = dicechess.perft(self._position, depth, limit=perft_limit())
        check_perft_limit(count, depth)
        return count

    def capture_rolls(self) -> int:
        return self._position.count_capture_throws()


def perft_limit() -> int:
    """The count at which perft stops, whatever count the scenario expects."""
    from dicechess import COMPILED

    return MAX_PERFT_NODES if COMPILED else MAX_PERFT_NODES_UNCOMPILED


def check_perft_limit(count: int, depth: int) -> None:
    if count > MAX_PERFT_NODES:
        cause = f"the count is above the limit of {MAX_PERFT_NODES:,}"
        raise EngineError(cause, request=f"perft to depth {depth}")
    if count > perft_limit():
        raise UnsupportedError(f"perft above {perft_limit():,} needs the compiled engine")
