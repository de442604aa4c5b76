"""The plain rules as an engine that can be checked."""

from collections.abc import Iterator

from .reading import read
from .result import result
from .switches import Switches
from .turns import Turns


class PlainAnswers:
    """What the plain rules say about one DFEN in normal form, with some faults on or none."""

    def __init__(self, dfen: str, fault: Switches | None = None) -> None:
        self._fault = fault or Switches()
        self._turns = Turns(read(dfen, self._fault), self._fault)

    def moves(self) -> list[str]:
        return list(dict.fromkeys(move.uci for move in self._turns.first_moves()))

    def turns(self) -> Iterator[str]:
        # Some faults find one move in two ways, such as a slide that wraps onto another line.
        return iter(dict.fromkeys(end.uci for end in self._turns))

    def count_turns(self) -> int:
        return sum(1 for _ in self.turns())

    def allows(self, turn: str) -> bool:
        return self._turns.find(turn) is not None

    def apply(self, turn: str) -> str | None:
        end = self._turns.find(turn)
        return None if end is None else result(end, self._fault)
