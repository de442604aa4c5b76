"""Every legal turn: one walk of the tree, and what can be done at its leaves."""

from array import array

from dicechess._core import bits
from dicechess._core.codes import KINGSIDE, QUEENSIDE
from dicechess._core.maximum import Prober


class Walker(Prober):
    """Visits the legal turns in a fixed order. A subclass says what to do with them."""

    def walk(self) -> int:
        self.goal = self.maximum()
        if self.goal:
            self._descend(0, 0, 0)
        return 0

    def _descend(self, prefix: int, shift: int, start: int) -> int:
        if self.spent + 1 == self.goal:
            return self.visit_last_ply(prefix, shift, start)
        end = self.generate(start)
        for index in range(start, end):
            step = self.steps[index]
            castles = KINGSIDE <= step >> 12 & 15 <= QUEENSIDE
            # A turn is legal if it takes the king or spends the maximum.
            if self.takes_king(step) or (castles and self.spent + 2 == self.goal):
                self.visit(prefix, shift, index, index + 1)
                continue
            if not shift:
                bits.check_signals()
            move = self.move_of(step)
            self.make(step)
            self._descend(prefix | move << shift, shift + 16, end)
            self.unmake(step)
        return 0

    def visit_last_ply(self, prefix: int, shift: int, start: int) -> int:
        """With one die left to spend, every move ends a legal turn."""
        return self.visit(prefix, shift, start, self.generate(start))

    def visit(self, prefix: int, shift: int, start: int, end: int) -> int:
        """Each of ``steps[start:end]`` ends a turn whose ``shift`` bits so far are ``prefix``."""
        raise NotImplementedError


class Counter(Walker):
    """Counts the turns, in constant memory."""

    def count(self) -> int:
        self.total = 0
        self.walk()
        return self.total

    def visit_last_ply(self, prefix: int, shift: int, start: int) -> int:
        for kind in range(1, 7):
            if self.dice[kind]:
                self.total += self.mobility(kind)
        return 0

    def visit(self, prefix: int, shift: int, start: int, end: int) -> int:
        self.total += end - start
        return 0


class Collector(Walker):
    """Stores the turns, eight bytes each."""

    def collect(self, count: int) -> "array[int]":
        """``count`` is what a ``Counter`` found, so the storage is allocated once, to fit."""
        turns = array("Q", [0]) * count
        self.turns = turns
        self.filled = 0
        self.walk()
        return turns

    def visit(self, prefix: int, shift: int, start: int, end: int) -> int:
        if self.filled + end - start > len(self.turns):
            raise AssertionError("more turns were found than were counted")
        for index in range(start, end):
            move = self.move_of(self.steps[index])
            self.turns[self.filled] = prefix | move << shift
            self.filled += 1
        return 0
