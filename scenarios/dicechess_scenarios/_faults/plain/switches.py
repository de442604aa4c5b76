"""Which faults are on, which of them a run asked about, and how long it has run."""

import sys
from collections.abc import Iterable

from ..._model import UnsupportedError


class TooLargeError(UnsupportedError):
    """The search played more micro-moves than it was allowed."""

    def __init__(self, cause: str = "the position is too large for the plain rules") -> None:
        super().__init__(cause)


class Switches:
    """Call it with a fault's name to learn whether that fault is on.

    The rules ask only at the point where a fault would act. A fault that a run never asked about
    cannot have changed it, so coverage and diagnosis can skip most of their runs.
    """

    def __init__(self, on: Iterable[str] = (), max_steps: int = sys.maxsize) -> None:
        self._on = frozenset(on)
        self._max_steps = max_steps
        self.asked: set[str] = set()
        self.steps = 0

    def __call__(self, name: str) -> bool:
        self.asked.add(name)
        return name in self._on

    def count_step(self) -> None:
        self.steps += 1
        if self.steps > self._max_steps:
            raise TooLargeError
