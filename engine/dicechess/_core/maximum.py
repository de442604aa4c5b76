"""The Maximum Micro-moves Rule: how many dice a turn must spend, and which moves lead there."""

from dicechess._core.codes import KING, PAWN
from dicechess._core.geometry import RANK_6, RANK_7
from dicechess._core.mover import Mover


class Prober(Mover):
    """Looks for long continuations, and stops at the first that nothing could beat."""

    def maximum(self) -> int:
        """The most dice that any sequence spends, those already spent included."""
        return self._longest(self.spent + self._usable_dice(), 0)

    def legal_moves(self, maximum: int) -> list[int]:
        """The moves after which the turn can still spend ``maximum`` dice or take the king."""
        moves = []
        end = self.generate(0)
        for index in range(end):
            step = self.steps[index]
            self.king_falls = False
            if self._longest_after(step, maximum, end) == maximum or self.king_falls:
                moves.append(self.move_of(step))
        return moves

    def _usable_dice(self) -> int:
        """The unspent dice, less those for pieces that we neither have nor can promote to.

        Without this bound, a roll for a piece that is gone would have us search the whole tree.
        """
        pawn_dice = self.dice[PAWN]
        promoting = 0 if not pawn_dice else RANK_7 if pawn_dice == 1 else RANK_7 | RANK_6
        may_promote = self.mine[PAWN] & promoting != 0
        usable = 0
        for kind in range(1, 7):
            if self.mine[kind] or (may_promote and kind != KING):
                usable += self.dice[kind]
        return usable

    def _longest(self, ceiling: int, start: int) -> int:
        """The most dice spent by any continuation, given that none spends more than ``ceiling``."""
        best = self.spent
        if best == ceiling:
            return best
        for kind in range(6, 0, -1):  # pawns last: theirs is the longest list to generate
            if not self.dice[kind]:
                continue
            if self.spent + 1 == ceiling:
                if self.mobility(kind):
                    return ceiling
                continue
            end = self.generate_kind(kind, start)
            for index in range(start, end):
                best = max(best, self._longest_after(self.steps[index], ceiling, end))
                if best == ceiling:
                    return best
        return best

    def _longest_after(self, step: int, ceiling: int, start: int) -> int:
        if self.takes_king(step):  # ends the turn at once
            self.king_falls = True
            return self.spent + 1
        self.make(step)
        spent = self._longest(ceiling, start)
        self.unmake(step)
        return spent
