"""Packed storage for turns.

Turns are kept in small chunks, so that storage never moves and has no slack. A chunk holds fans,
or one line a word if that is no larger, so no turn takes more than eight bytes.
"""

from bisect import bisect_right
from collections.abc import Iterator

from dicechess._core.fans import first_line


class Store:
    def __init__(self, chunks: list[bytes], bounds: list[int]) -> None:
        self._chunks = chunks
        self._bounds = bounds  # chunk n holds the turns from bounds[n] up to bounds[n + 1]

    def __len__(self) -> int:
        return self._bounds[-1]

    def lines_from(self, index: int) -> Iterator[int]:
        """The stored lines, from the one with this index on."""
        bounds = self._bounds
        for chunk in range(bisect_right(bounds, index) - 1, len(self._chunks)):
            words = memoryview(self._chunks[chunk]).cast("Q")
            skip = max(0, index - bounds[chunk])
            if len(words) == bounds[chunk + 1] - bounds[chunk]:
                yield from words[skip:]
            else:
                yield from _spread(words, skip)


def _spread(fans: memoryview, skip: int) -> Iterator[int]:
    for head, reach in zip(fans[::2], fans[1::2], strict=True):
        if skip >= reach.bit_count():
            skip -= reach.bit_count()
            continue
        while reach:
            if skip:
                skip -= 1
            else:
                yield first_line(head, reach)
            reach &= reach - 1
