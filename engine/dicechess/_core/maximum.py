"""The Maximum Micro-moves Rule: how many dice a turn must spend, and which moves lead there."""

from collections.abc import Mapping
from typing import TypeVar

from dicechess._core import bits, fans
from dicechess._core.codes import KING, PAWN
from dicechess._core.geometry import RANK_6, RANK_7
from dicechess._core.mover import Mover

T = TypeVar("T")


class Prober(Mover):
    """Looks for long continuations, and stops at the first that nothing could beat."""

    def maximum(self) -> int:
        """The most dice that any sequence spends, those already spent included."""
        return self._longest(self.spent + self._usable_dice(), 0)

    def legal_moves(self, maximum: int, by_code: Mapping[int, T]) -> list[T]:
        """The moves after which the turn can still spend ``maximum`` dice or take the king."""
        moves = []
        end = self.generate(self.fans, 0)
        for index in range(0, end, 2):
            reach = self.fans[index + 1]
            while reach:
                line = fans.first_line(self.fans[index], reach)
                reach &= reach - 1
                self.king_falls = False
                if self._longest_after(line, maximum, end) == maximum or self.king_falls:
                    moves.append(by_code[self.move_of(line)])
        return moves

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
        """The most dice spent by any continuation, given that none spends more than ``ceiling``."""
        best = self.spent
        if best == ceiling:
            return best
        dice = self.dice
        while dice:
            kind = bits.lsb(dice) >> 2
            dice &= ~(15 << 4 * kind)
            end = self.generate_kind(kind, self.fans, start)
            if end > start and self.spent + 1 == ceiling:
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
            self.king_falls = True
            return self.spent + 1
        self.make(line)
        spent = self._longest(ceiling, start)
        self.unmake(line)
        return spent
