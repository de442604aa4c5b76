"""How often each position has occurred, by Zobrist key. Every operation takes constant time."""


class Tally:
    """A counter that delays its latest removal.

    A search adds and removes the same position once for each move that it tries there. The next
    addition cancels the removal, so all those pairs leave the dictionary alone.
    """

    def __init__(self) -> None:
        self.total = 0
        self._counts: dict[int, int] = {}
        self._leaving = 0
        self._is_leaving = False

    def add(self, key: int) -> int:
        self.total += 1
        if self._is_leaving and self._leaving == key:
            self._is_leaving = False
        else:
            self._counts[key] = self._counts.get(key, 0) + 1
        return 0

    def remove(self, key: int) -> int:
        self.total -= 1
        self._settle()
        self._leaving, self._is_leaving = key, True
        return 0

    def count(self, key: int) -> int:
        times = self._counts.get(key, 0)
        return times - 1 if self._is_leaving and self._leaving == key else times

    def copy(self) -> "Tally":
        tally = Tally()
        tally.total, tally._counts = self.total, self._counts.copy()
        tally._leaving, tally._is_leaving = self._leaving, self._is_leaving
        return tally

    def _settle(self) -> int:
        if self._is_leaving:
            key = self._leaving
            times = self._counts.pop(key)
            if times > 1:
                self._counts[key] = times - 1
        return 0
