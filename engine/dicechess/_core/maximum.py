"""The Maximum Micro-moves Rule: how many dice a turn must spend, and which moves lead there."""

from collections.abc import Mapping
from typing import TypeVar

from dicechess._core import attacks, bits, fans, geometry
from dicechess._core.codes import KING, ORDINARY, PAWN, ROOK
from dicechess._core.geometry import ALL, RANK_6, RANK_7, Bitboard
from dicechess._core.mover import Mover

BIT = geometry.BIT
T = TypeVar("T")


def _squares_used(line: int) -> Bitboard:
    """At least the squares that a line's moves leave, cross or reach."""
    used = 0
    while line:
        if not ORDINARY >> (line >> 12 & 15) & 1:
            return ALL
        origin, destination, kind = line & 63, line >> 6 & 63, line >> 16 & 15
        # A double step crosses a square as a rook would.
        moves_like = ROOK if kind == PAWN else kind
        onward = attacks.of_piece(moves_like, origin, BIT[destination])
        crossed = onward & attacks.of_piece(moves_like, destination, BIT[origin])
        used |= BIT[origin] | crossed | BIT[destination]
        line >>= 20
    return used


def _moves_within(squares: Bitboard, head: int, reach: Bitboard) -> Bitboard:
    """The destinations of a fan's ordinary moves that start and end on these squares."""
    kind = head >> 16 & 15
    if not ORDINARY >> (head >> 12 & 15) & 1:
        return 0
    if kind == PAWN:
        return reach & squares & squares << (head & 63)
    return reach & squares if squares & BIT[head & 63] else 0


class MaximumSearch(Mover):
    """Looks for the longest continuation, and stops as soon as no longer one is possible."""

    def maximum(self) -> int:
        """The most dice that any sequence spends, those already spent included."""
        return self._longest(self.spent + self._usable_dice(), 0)

    def legal_moves(self, maximum: int, by_code: Mapping[int, T]) -> list[T]:
        """The moves after which the turn can still spend ``maximum`` dice or take the king."""
        moves = []
        for kind in range(1, 7):
            end = self.generate_kind(kind, self.fans, 0) if self.dice_for(kind) else 0
            clear = self._clear_squares(kind, maximum, end) if end else 0
            for index in range(0, end, 2):
                head, reach = self.fans[index], self.fans[index + 1]
                settled = _moves_within(clear, head, reach)
                while reach:
                    line = fans.first_line(head, reach)
                    reach &= reach - 1
                    if settled >> (line >> 6 & 63) & 1 or self._is_legal(line, maximum, end):
                        moves.append(by_code[self.move_of(line)])
        return moves

    def can_finish(self, maximum: int) -> bool:
        """Whether the moves made so far begin a legal turn, or are one."""
        self.can_take_king = self.has_won()
        return self.can_take_king or self._longest(maximum, 0) == maximum or self.can_take_king

    def _is_legal(self, line: int, maximum: int, start: int) -> bool:
        self.can_take_king = False
        return self._longest_after(line, maximum, start) == maximum or self.can_take_king

    def _clear_squares(self, kind: int, maximum: int, start: int) -> Bitboard:
        """Squares such that any ordinary move of this kind between two of them is legal.

        Spend the die without moving, and look for one continuation to the maximum. A move that
        keeps out of its way can be followed by it, which settles most moves without a search.
        """
        dice, line = self.dice, self.line
        self.unmoved[self.spent + 1] = self.unmoved[self.spent]
        self.dice, self.line, self.spent = dice - (1 << 4 * kind), 0, self.spent + 1
        found = self._longest(maximum, start) == maximum
        self.dice, self.line, self.spent = dice, line, self.spent - 1
        return ALL & ~_squares_used(self.witness) if found else 0

    def _usable_dice(self) -> int:
        """The unspent dice, less those for pieces that we neither have nor can promote to.

        Without this bound, a roll for a piece that is gone would have us search the whole tree.
        """
        pawn_dice = self.dice_for(PAWN)
        promoting = 0 if not pawn_dice else RANK_7 if pawn_dice == 1 else RANK_7 | RANK_6
        may_promote = self.mine[PAWN] & promoting != 0
        usable = 0
        for kind in range(1, 7):
            if self.mine[kind] or (may_promote and kind != KING):
                usable += self.dice_for(kind)
        return usable

    def _longest(self, ceiling: int, start: int) -> int:
        """The most dice spent by any continuation, given that none spends more than ``ceiling``.

        One that spends that many is left in ``witness``.
        """
        best = self.spent
        if best == ceiling:
            self.witness = self.line >> 20
            return best
        dice = self.dice
        while dice:
            kind = bits.lsb(dice) >> 2
            dice &= ~(15 << 4 * kind)
            end = self.generate_kind(kind, self.fans, start)
            if end > start and self.spent + 1 == ceiling:
                self.witness = fans.first_line(self.fans[start], self.fans[start + 1])
                return ceiling
            for index in range(start, end, 2):
                head, reach = self.fans[index], self.fans[index + 1]
                while reach:
                    best = max(
                        best, self._longest_after(fans.first_line(head, reach), ceiling, end)
                    )
                    if best == ceiling:
                        return best
                    reach &= reach - 1
        return best

    def _longest_after(self, line: int, ceiling: int, start: int) -> int:
        if self.takes_king(line):  # ends the turn at once
            self.can_take_king = True
            return self.spent + 1
        self.make(line)
        spent = self._longest(ceiling, start)
        self.unmake(line)
        return spent
