"""Every legal turn: one walk of the tree, and what can be done at its leaves."""

from dicechess._core import bits, fans
from dicechess._core.board import Board
from dicechess._core.codes import KINGSIDE, QUEENSIDE
from dicechess._core.maximum import MaximumSearch
from dicechess._core.rolls import ROLLS
from dicechess._core.store import Store

_SHAPE = 0xFF000_FF000_FF000  # the kinds and flags of a line, without its squares


class Walker(MaximumSearch):
    """Visits the legal turns in a fixed order, in batches. A subclass says what to do with them."""

    def walk(self, goal: int) -> int:
        """``goal`` is the ``maximum()`` of the position where the turn began."""
        if not bits.is_compiled():  # compiled, it is on the stack, which spares clearing it
            # A batch is full at 512 words. A fan of n moves leaves us at most 64 - n pieces, so
            # it adds at most n * (2 * (64 - n) + 20) fans, which is 5,476 words for n = 37.
            batch = [0] * 6000
        self.batch = batch
        self.filled = 0
        self.goal = goal
        if self.spent < goal:
            self._descend(0)
        return self.visit()

    def _descend(self, start: int) -> int:
        end = self.generate(self.fans, start)
        for index in range(start, end, 2):
            head, reach = self.fans[index], self.fans[index + 1]
            flag = head >> 12 & 15
            left = self.goal - self.spent - (2 if KINGSIDE <= flag <= QUEENSIDE else 1)
            # A turn is legal if it spends the maximum or takes the king.
            ending = reach & self.their_king if left else reach
            if ending:
                self.filled = fans.add(head, ending, self.batch, self.filled)
                reach ^= ending
            if left == 1:
                self.filled = self.generate_endings(head, reach, self.batch, self.filled)
            if self.filled >= 512:
                bits.check_signals()
                self.visit()
                self.filled = 0
            while left == 2 and reach:
                line = fans.first_line(head, reach)
                reach &= reach - 1
                self.make(line)
                self._descend(end)
                self.unmake(line)
        return 0

    def visit(self) -> int:
        """Each line of each fan in ``batch[:filled]`` is a legal turn."""
        raise NotImplementedError

    def batch_size(self) -> int:
        count = 0
        for index in range(1, self.filled, 2):
            count += bits.popcount(self.batch[index])
        return count


class Counter(Walker):
    """Counts the turns, in constant memory."""

    def count(self, goal: int) -> int:
        self.total = 0
        self.walk(goal)
        return self.total

    def count_every_roll(self, board: Board) -> int:
        """The last ply of perft: the turns of all 56 rolls, a forced pass counting as one."""
        total = 0
        for dice in ROLLS:
            self._load(board, dice)
            total += max(1, self.count(self.maximum()))
        return total

    def visit(self) -> int:
        self.total += self.batch_size()
        return 0


class ShapeCollector(Walker):
    """Finds the *shapes* of the turns: which kinds of piece move, and with which flags."""

    def collect(self, goal: int) -> set[int]:
        """Each distinct line without its squares, with 1 added if it takes the king."""
        self.shapes: set[int] = set()
        self.walk(goal)
        return self.shapes

    def visit(self) -> int:
        for index in range(0, self.filled, 2):
            shape, reach = self.batch[index] & _SHAPE, self.batch[index + 1]
            if reach & self.their_king:
                self.shapes.add(shape + 1)
            if reach & ~self.their_king:
                self.shapes.add(shape)
        return 0


class Collector(Walker):
    """Stores the turns, a batch to each of the chunks that ``Store`` reads."""

    def collect(self, goal: int) -> Store:
        self.chunks: list[bytes] = []
        self.bounds = [0]
        self.total = 0
        self.walk(goal)
        return Store(self.chunks, self.bounds)

    def visit(self) -> int:
        count = self.batch_size()
        fans_are_smaller = self.filled < count
        self.chunks.append(
            bits.to_bytes(self.batch, self.filled) if fans_are_smaller else self._as_lines()
        )
        self.total += count
        self.bounds.append(self.total)
        return 0

    def _as_lines(self) -> bytes:
        if not bits.is_compiled():
            lines = [0] * 6000
        count = 0
        for index in range(0, self.filled, 2):
            reach = self.batch[index + 1]
            while reach:
                lines[count] = fans.first_line(self.batch[index], reach)
                reach &= reach - 1
                count += 1
        return bits.to_bytes(lines, count)
