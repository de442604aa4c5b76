"""The plain rules as an engine that can be checked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..._model import UnsupportedError
from .beginning import Beginning
from .board import in_check
from .dice import FACES, rolls
from .reading import read
from .result import result
from .state import State
from .switches import Switches
from .turns import Turns


class PlainAnswers:
    """What the plain rules say about one DFEN in normal form, with some faults on or none."""

    def __init__(self, dfen: str, fault: Switches | None = None, chess960: bool = False) -> None:
        self._fields = dfen.split()
        self._fault = fault or Switches()
        self._chess960 = chess960
        self._turns = Turns(read(dfen, chess960, self._fault), self._fault)

    @property
    def asked(self) -> set[str]:
        """The only switches that can have changed the answers so far."""
        return self._fault.asked

    def moves(self) -> list[str]:
        return list(dict.fromkeys(move.uci for move in self._turns.first_moves()))

    def turns(self) -> Iterator[str]:
        return iter(self._ends)

    def count_turns(self) -> int:
        return len(self._ends)

    def allows(self, turn: str) -> bool:
        return self._turns.find(turn) is not None

    def apply(self, turn: str) -> str | None:
        end = self._turns.find(turn)
        return None if end is None else result(end, self._fault)

    def beginning(self, moves: Sequence[str]) -> Beginning | None:
        """These first moves of a turn, or None if they cannot be played."""
        state = next(self._turns.played(self._turns.start, list(moves)), None)
        return Beginning(self._turns, state, self._fault) if state else None

    def results(self) -> dict[str, str]:
        """Each legal turn, or the pass, with the DFEN after it."""
        return {end.uci: result(end, self._fault) for end in self._ends_or_pass()}

    def perft(self, depth: int) -> int:
        if depth == 0:
            return 1
        if len(self._fields) < 7:
            return sum(self._rolled(dice).perft(depth) for dice in rolls(self._fault))
        ends = self._ends_or_pass()
        if depth == 1:
            return len(ends)
        reached = Counter(result(end, self._fault) for end in ends if not end.took_king)
        return sum(ways * self._at(dfen).perft(depth - 1) for dfen, ways in reached.items())

    def capture_rolls(self) -> int:
        return sum(
            throws
            for dice, throws in rolls(self._fault).items()
            if any(end.took_king for end in self._rolled(dice)._turns)
        )

    def king_captures(self) -> dict[tuple[int, ...], str]:
        """Each roll that lets the side to move take the king, and a shortest turn that does."""
        captures = {}
        for dice in rolls(self._fault):
            if ends := [end for end in self._rolled(dice)._turns if end.took_king]:
                captures[dice] = min(ends, key=lambda end: len(end.moves)).uci
        return captures

    def in_check(self) -> bool:
        return in_check(self._turns.start.board, self._turns.start.side)

    def outcome(self) -> str:
        """``checkmate``, ``stalemate`` or ``none``, whatever the dice."""
        if not self._fault("checkmate-and-stalemate"):
            raise UnsupportedError("the game has no checkmate or stalemate")
        if self._turns.has_move_on_any_die():
            return "none"
        return "checkmate" if self.in_check() else "stalemate"

    @cached_property
    def _ends(self) -> dict[str, State]:
        # Some faults find one move in two ways, such as a slide that wraps onto another line.
        ends: dict[str, State] = {}
        for end in self._turns:
            ends.setdefault(end.uci, end)
        return ends

    def _ends_or_pass(self) -> list[State]:
        return list(self._ends.values()) or [self._turns.start] * self._turns.may_pass()

    def _rolled(self, dice: tuple[int, ...]) -> "PlainAnswers":
        letters = "".join(FACES[face - 1] for face in dice)
        return self._at(" ".join([*self._fields[:6], letters]))

    def _at(self, dfen: str) -> "PlainAnswers":
        return PlainAnswers(dfen, self._fault, self._chess960)
