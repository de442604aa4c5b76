"""Searches that count material."""

from collections.abc import Callable
from contextlib import suppress

from dicechess._core import bits, fans, rolls, threats
from dicechess._core.board import Board
from dicechess._core.codes import CAPTURE, EN_PASSANT, KNIGHT, PAWN, PROMOTION, STEP_MASK
from dicechess._core.geometry import ALL
from dicechess._core.turns import Walker

ROLLS_WITH = rolls.ROLLS_WITH

PIECE_VALUES = (0, 100, 300, 300, 500, 900, 0)
_VALUES = PIECE_VALUES

WIN = 1_000_000  # more than all the material on any board
_WIN = WIN

# The constants of SplitMix64. The same generator in C and in Python keeps seeds portable.
_GOLDEN, _MIX_1, _MIX_2 = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


def balance(board: Board, white: bool) -> int:
    """One side's material less the other's."""
    total = 0
    for kind in range(1, 6):
        lead = bits.popcount(board.pieces(kind, white)) - bits.popcount(
            board.pieces(kind, not white)
        )
        total += _VALUES[kind] * lead
    return total


class MaterialWalker(Walker):
    """Knows how much material each line wins."""

    def __init__(self, board: Board, dice: tuple[int, ...]) -> None:
        Walker.__init__(self, board, dice)
        if not bits.is_compiled():
            self.worth = [0] * 64
        self._load_values(board)

    def _load_values(self, board: Board) -> None:
        for kind in range(1, 6):
            pieces = self.view(board.kinds[kind]) & self.them
            while pieces:
                self.worth[bits.lsb(pieces)] = _VALUES[kind]
                pieces &= pieces - 1

    def gain(self, line: int) -> int:
        """The material that a line takes, and adds by promoting."""
        gain = 0
        while line:
            flag = line >> 12 & 15
            if flag == EN_PASSANT:
                gain += _VALUES[PAWN]
            elif flag & CAPTURE:
                gain += self.worth[line >> 6 & 63]
            if flag & PROMOTION:
                gain += _VALUES[KNIGHT + (flag & 3)] - _VALUES[PAWN]
            line >>= 20
        return gain

    def score(self, line: int) -> int:
        """A turn's gain, unless it takes the king: then ``WIN`` or more, and most when shortest."""
        if self.takes_king(line):
            return _WIN + (line >> 20 == 0) + (line >> 40 == 0)
        return self.gain(line)

    def same_score(self, head: int, reach: int) -> int:
        """The first destinations of a fan that have the same score: all, unless it captures."""
        return reach & ~(reach - 1) if head >> 12 & CAPTURE else reach


class Greedy(MaterialWalker):
    """Draws one of the turns of the highest score, each as likely, in constant memory."""

    def choose(self, seed: int) -> int:
        """The line, or 0 on a pass."""
        self.state = seed
        self.best = -1
        self.ties = self.head = self.reach = 0
        self.walk(self.maximum())
        if not self.ties:
            return 0
        for _ in range(self._draw(bits.popcount(self.reach))):
            self.reach &= self.reach - 1
        return fans.first_line(self.head, self.reach)

    def visit(self) -> int:
        before = gain_before = 0
        for index in range(0, self.filled, 2):
            head, reach = self.batch[index], self.batch[index + 1]
            if head & ~STEP_MASK != before:  # neighbouring fans mostly follow the same moves
                before = head & ~STEP_MASK
                gain_before = self.gain(before)
            if not head >> 12 & (CAPTURE | PROMOTION):
                self._offer(gain_before, head, reach)
                continue
            while reach:
                same_score = self.same_score(head, reach)
                self._offer(self.score(fans.first_line(head, same_score)), head, same_score)
                reach ^= same_score
        return 0

    def _offer(self, score: int, head: int, reach: int) -> None:
        """Reservoir sampling: a fan takes over in proportion to its share of the ties so far."""
        if score < self.best:
            return
        if score > self.best:
            self.best, self.ties = score, 0
        count = bits.popcount(reach)
        self.ties += count
        if self._draw(self.ties) < count:
            self.head, self.reach = head, reach

    def _draw(self, bound: int) -> int:
        """A random number below ``bound``, which no count of turns takes past 32 bits."""
        self.state = mixed = self.state + _GOLDEN & ALL
        mixed = (mixed ^ mixed >> 30) * _MIX_1 & ALL
        mixed = (mixed ^ mixed >> 27) * _MIX_2 & ALL
        return (mixed >> 32) * bound >> 32


class Ranker(MaterialWalker):
    """Sorts the turns by score, for a search that cannot afford to look at them all."""

    def rank(self, room: int, keep_going: Callable[[], bool]) -> dict[int, list[int]]:
        """Lines by their score. After ``room`` of them, only those with a new best score are kept.

        ``keep_going`` is asked after each batch, so there is a line unless the side must pass.
        """
        self.ranked: dict[int, list[int]] = {}
        self.room, self.keep_going = room, keep_going
        self.best = -1
        with suppress(StopIteration):
            self.walk(self.maximum())
        return self.ranked

    def visit(self) -> int:
        for index in range(0, self.filled, 2):
            head, reach = self.batch[index], self.batch[index + 1]
            while reach:
                same_score = self.same_score(head, reach)
                reach ^= same_score
                score = self.score(fans.first_line(head, same_score))
                if self.room > 0 or score > self.best:
                    self._keep(score, head, same_score)
        if not self.keep_going():
            raise StopIteration
        return 0

    def _keep(self, score: int, head: int, reach: int) -> None:
        self.best = max(self.best, score)
        self.room -= bits.popcount(reach)
        lines = self.ranked.setdefault(score, [])
        while reach:
            lines.append(fans.first_line(head, reach))
            reach &= reach - 1


class BestGainSearch(MaterialWalker):
    """Finds the most material that each roll can win, not counting the king.

    It does not ask whether a line can go on to spend the maximum, so it may, rarely, overrate one.
    """

    def best_gains(self, in_time: Callable[[], bool]) -> list[int] | None:
        """The gain for each of ``rolls.ROLLS``, or None if the time ran out."""
        if not bits.is_compiled():
            self.gains = [0] * 343  # by the sequence of dice
        self.in_time = in_time
        if not self._search(0, 0, 0):
            return None
        by_roll = [0] * 56
        for sequence in range(343):
            paying = ROLLS_WITH[sequence] if self.gains[sequence] else 0
            while paying:
                roll = bits.lsb(paying)
                paying &= paying - 1
                by_roll[roll] = max(by_roll[roll], self.gains[sequence])
        return by_roll

    def _search(self, before: int, gain_before: int, start: int) -> bool:
        if self.spent == 1 and not self.in_time():
            return False
        end = self.generate(self.fans, start)
        for index in range(start, end, 2):
            head, reach = self.fans[index], self.fans[index + 1] & ~self.their_king
            if self.spent == 2 and not head >> 12 & (CAPTURE | PROMOTION):
                continue
            sequence = threats.with_dice_spent(before, head)
            while reach:
                line = fans.first_line(head, reach)
                reach &= reach - 1
                gain = gain_before + self.gain(line & STEP_MASK)
                self.gains[sequence] = max(self.gains[sequence], gain)
                if sequence < 49:
                    self.make(line)
                    finished = self._search(sequence, gain, end)
                    self.unmake(line)
                    if not finished:
                        return False
        return True
