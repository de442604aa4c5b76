"""Packed storage for turns.

Turns are kept in small chunks, so that storage never moves and has no slack. A chunk holds fans,
or one line a word if that is no larger, so no turn takes more than eight bytes.
"""

from bisect import bisect_right

from dicechess._core import bits, fans


class Store:
    def __init__(self, chunks: list[bytes], bounds: list[int]) -> None:
        self._chunks = chunks
        self._bounds = bounds  # chunk n holds the turns from bounds[n] up to bounds[n + 1]

    def __len__(self) -> int:
        return self._bounds[len(self._chunks)]


class Cursor:
    """Reads a store's lines in order, from the one with a given index. The caller counts them."""

    def __init__(self, store: Store, index: int) -> None:
        self.chunks, self.bounds = store._chunks, store._bounds
        self.head = self.reach = 0  # what is left of the fan being read
        if index < len(store):
            self._open(bisect_right(self.bounds, index) - 1)
            self._skip(index - self.bounds[self.chunk])

    def next_line(self) -> int:
        while not self.reach:
            if self.place == self.size:
                self._open(self.chunk + 1)
            elif self.holds_fans:
                self.head, self.reach = self.words[self.place], self.words[self.place + 1]
                self.place += 2
            else:
                self.place += 1
                return self.words[self.place - 1]
        line = fans.first_line(self.head, self.reach)
        self.reach &= self.reach - 1
        return line

    def _open(self, chunk: int) -> int:
        self.chunk, self.place = chunk, 0
        self.words, self.size = bits.words_of(self.chunks[chunk]), len(self.chunks[chunk]) // 8
        self.holds_fans = self.size != self.bounds[chunk + 1] - self.bounds[chunk]
        return 0

    def _skip(self, count: int) -> int:
        if not self.holds_fans:
            self.place = count
            return 0
        while count >= bits.popcount(self.words[self.place + 1]):
            count -= bits.popcount(self.words[self.place + 1])
            self.place += 2
        for _ in range(count):
            self.next_line()
        return 0
