"""What the side to move can do with a roll that has not been thrown yet.

One walk serves all 56 rolls. It may move any piece, and notes which dice each line would cost.
"""

from dicechess._core import attacks, bits, fans, geometry, rolls
from dicechess._core.board import Board
from dicechess._core.codes import (
    BISHOP,
    CAPTURE,
    KINGSIDE,
    ORDINARY,
    PAWN,
    QUEEN,
    QUEENSIDE,
    ROOK,
)
from dicechess._core.geometry import ALL, FILE_A, FILE_H, Bitboard
from dicechess._core.mover import Mover

BIT = geometry.BIT
ROLLS_WITH = rolls.ROLLS_WITH
ANY_ROLL = (1, 2, 3, 4, 5, 6) * 3


def with_dice_spent(sequence: int, head: int) -> int:
    """A sequence of dice (see ``rolls``) with those that a fan's moves spend added."""
    kind, flag = head >> 16 & 15, head >> 12 & 15
    sequence = 7 * sequence + kind
    return 7 * sequence + ROOK if KINGSIDE <= flag <= QUEENSIDE else sequence


def king_rolls(board: Board) -> int:
    """The rolls with which the side to move can capture the king."""
    return KingCaptureSearch(board).search(2)


class KingCaptureSearch(Mover):
    """Finds the lines that capture the king. Those are legal whatever the maximum is."""

    def __init__(self, board: Board) -> None:
        Mover.__init__(self, board, ANY_ROLL)
        if not bits.is_compiled():
            self.lines = [0] * 56  # the first line found for each roll
        self.found = 0

    def search(self, last: int) -> int:
        """The rolls found so far, after trying up to ``last`` moves before the capture."""
        self.last = last
        if self.their_king:
            self.king = bits.lsb(self.their_king)
            self._search(0, 0)
        return self.found

    def shortest_lines(self) -> dict[tuple[int, ...], int]:
        """For each roll that can take the king, a line that does it in the fewest moves."""
        for last in range(3):
            self.search(last)
        return {rolls.ROLLS[roll]: self.lines[roll] for roll in range(56) if self.lines[roll]}

    def _record_capture(self, kind: int, new_rolls: int) -> None:
        """Record a capture by this kind of piece, for the rolls that had none so far."""
        origin = bits.lsb(self.mine[kind] & self._attacking_squares(kind))
        self.found |= new_rolls
        line = self.line | kind << 16 | CAPTURE << 12 | self.king << 6 | origin
        while new_rolls:
            self.lines[bits.lsb(new_rolls)] = line
            new_rolls &= new_rolls - 1

    def _search(self, sequence: int, start: int) -> None:
        for kind in range(1, 7):
            new_rolls = ROLLS_WITH[7 * sequence + kind] & ~self.found
            if new_rolls and self.mine[kind] and self.mine[kind] & self._attacking_squares(kind):
                self._record_capture(kind, new_rolls)
        if self.spent >= self.last:
            return
        blockers = self._blockers()
        for kind in range(1, 7):
            if not ROLLS_WITH[7 * sequence + kind] & ~self.found:
                continue  # every roll that pays for this already takes the king
            end = self.generate_kind(kind, self.fans, start)
            attacking = ALL if self.spent == 0 else self._attacking_squares(kind)
            for index in range(start, end, 2):
                self._follow(sequence, index, attacking, blockers, end)

    def _follow(self, sequence: int, index: int, attacking: int, blockers: int, start: int) -> None:
        head, reach = self.fans[index], self.fans[index + 1] & ~self.their_king
        kind, flag = head >> 16 & 15, head >> 12 & 15
        sequence = with_dice_spent(sequence, head)
        if sequence >= 49:
            return  # three dice are spent, and none is left for the capture
        # The last move before the capture must put a piece where it attacks the king, or
        # uncover one that does.
        if ORDINARY >> flag & 1:
            if kind == PAWN:
                reach &= attacking | (blockers & self.mine[PAWN]) << (head & 63)
            elif not blockers & BIT[head & 63]:
                reach &= attacking
        while reach and ROLLS_WITH[sequence] & ~self.found:
            line = fans.first_line(head, reach)
            reach &= reach - 1
            self.make(line)
            self._search(sequence, start)
            self.unmake(line)

    def _attacking_squares(self, kind: int) -> Bitboard:
        """The squares from which a piece of this kind attacks the king."""
        if kind == PAWN:
            return (self.their_king & ~FILE_H) >> 7 | (self.their_king & ~FILE_A) >> 9
        return attacks.of_piece(kind, self.king, self.us | self.them)

    def _blockers(self) -> Bitboard:
        """Our pieces that may stand between the king and one of our sliders."""
        blockers = 0
        if attacks.rook(self.king, self.them) & (self.mine[ROOK] | self.mine[QUEEN]):
            blockers |= self._attacking_squares(ROOK)
        if attacks.bishop(self.king, self.them) & (self.mine[BISHOP] | self.mine[QUEEN]):
            blockers |= self._attacking_squares(BISHOP)
        return blockers & self.us
