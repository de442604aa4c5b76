"""The time and the nodes that one search may use."""

from math import inf
from time import perf_counter


class Budget:
    def __init__(self, seconds: float | None, nodes: int | None) -> None:
        self._seconds = inf if seconds is None else seconds
        self._nodes = inf if nodes is None else nodes
        self._start = self._last = perf_counter()
        self._longest_step = 0.0
        self.spent = 0

    def in_time(self, share: float = 1.0) -> bool:
        """Whether one more step, even the longest so far, would end within a share of the time."""
        now = perf_counter()
        self._longest_step = max(self._longest_step, now - self._last)
        self._last = now
        # The last twentieth is for putting the answer together.
        return now + self._longest_step - self._start < 0.95 * share * self._seconds

    def spend(self, share: float = 1.0) -> bool:
        """Take one node, unless that would go past a share of either limit."""
        if self.spent + 1 > share * self._nodes or not self.in_time(share):
            return False
        self.spent += 1
        return True
