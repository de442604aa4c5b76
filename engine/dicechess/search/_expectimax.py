"""A bot that looks through the opponent's roll and reply."""

from collections.abc import Iterator
from math import gcd, inf
from random import Random
from typing import NamedTuple

from dicechess._core import material
from dicechess._core.board import Board
from dicechess._core.fans import turn_of
from dicechess._core.rolls import WEIGHTS, throws
from dicechess._core.threats import ANY_ROLL, king_rolls
from dicechess._errors import DiceChessError, quoted
from dicechess._position import Position
from dicechess.search._budget import Budget
from dicechess.search._scoring import ScoredSequence, score_line

_DEFAULT_SECONDS = 0.05
_MAX_TURNS = 50_000  # more than any budget gets through, and it bounds the memory

# The shares of the budget at which listing and screening must stop.
_LISTING, _SCREENING = 0.25, 0.7

_HALF_WIN_LEAD = 1500  # the lead in centipawns that is worth half of the way from a draw to a win
_THREAT_KEPT = 0.6  # how much of our chance to take the king is left after the opponent's turn


class _Candidate(NamedTuple):
    upper_bound: float  # its value if no reply wins material, so at least its true value
    line: int
    board: Board
    lead: int
    threat: float
    fatal_rolls: int

    def value(self, losses: list[int]) -> float:
        """Our chance to win: the mean over the opponent's rolls of what their best reply leaves."""
        total = 0.0
        for roll, weight in enumerate(WEIGHTS):
            if not self.fatal_rolls >> roll & 1:
                total += weight * _win_chance(self.lead - losses[roll], self.threat)
        return total / 216


def _win_chance(lead: int, threat: float) -> float:
    """A guess at our chance to win once the opponent has replied and our king has survived."""
    by_material = 0.5 + 0.5 * lead / (abs(lead) + _HALF_WIN_LEAD)
    return threat + (1 - threat) * by_material


class ExpectimaxSearch:
    """Plays the turn whose value, averaged over the opponent's 56 rolls and best replies, is best.

    It lists its turns, screens them for the exact chance that either king is captured, and then
    works out the replies to the most promising until none that is left could do better.

    A search ends within ``seconds`` and within ``nodes``; with neither, it has 50 ms. A node is a
    batch of about 1,000 turns listed, one turn screened, or one turn's replies worked out. Only
    a search limited by nodes alone is reproducible from its seed. However small the budget, the
    first batch is listed, so the answer is always a legal turn.
    """

    def __init__(
        self, seed: int | None = None, *, seconds: float | None = None, nodes: int | None = None
    ) -> None:
        for name, limit in ("seconds", seconds), ("nodes", nodes):
            if limit is not None and not 0 < limit < inf:
                raise DiceChessError(f"{name} must be a number above 0, not {quoted(limit)}")
        self._random = Random(seed)
        self._seconds = _DEFAULT_SECONDS if seconds is None and nodes is None else seconds
        self._nodes = nodes

    def best_turn(self, position: Position) -> ScoredSequence | None:
        budget = Budget(self._seconds, self._nodes)
        ranker = material.Ranker(position._board, position._dice)
        ranked = ranker.rank(_MAX_TURNS, lambda: budget.spend(_LISTING))
        if not ranked:
            return None
        line = self._random.choice(ranked[max(ranked)])
        if max(ranked) < material.WIN:
            candidates = self._screen(position._board, ranked, budget)
            line = _deepen(candidates, budget) if candidates else line
        return score_line(position, line)

    def _screen(
        self, start: Board, ranked: dict[int, list[int]], budget: Budget
    ) -> list[_Candidate]:
        """The distinct positions that we can reach, most promising first."""
        white = start.white_to_move
        lead_now = material.balance(start, white)
        candidates, seen, count = [], set(), 0
        for gain, line in self._by_gain(ranked):
            board = start.after_turn(turn_of(line, white))
            count += 1
            if (key := board.key()) in seen:
                if count % 16 == 0 and not budget.in_time(_SCREENING):
                    break
                continue
            if not budget.spend(_SCREENING):
                break
            seen.add(key)
            fatal_rolls = king_rolls(board)
            threat = _THREAT_KEPT * throws(king_rolls(board.after_turn(0))) / 216
            upper_bound = (1 - throws(fatal_rolls) / 216) * _win_chance(lead_now + gain, threat)
            candidates.append(
                _Candidate(upper_bound, line, board, lead_now + gain, threat, fatal_rolls)
            )
        candidates.sort(key=lambda candidate: -candidate.upper_bound)
        return candidates

    def _by_gain(self, ranked: dict[int, list[int]]) -> Iterator[tuple[int, int]]:
        """The greediest lines first. Ties are scattered, so stopping early samples them."""
        for gain in sorted(ranked, reverse=True):
            lines = ranked[gain]
            first, stride = self._random.randrange(len(lines)), int(0.618 * len(lines)) + 1
            while gcd(stride, len(lines)) > 1:
                stride += 1
            for count in range(len(lines)):
                yield gain, lines[(first + count * stride) % len(lines)]


def _deepen(candidates: list[_Candidate], budget: Budget) -> int:
    best_line, best_value = candidates[0].line, -1.0
    for candidate in candidates:
        if candidate.upper_bound <= best_value or not budget.spend():
            break
        losses = material.BestGainSearch(candidate.board, ANY_ROLL).best_gains(budget.in_time)
        if losses is None:
            break
        if (value := candidate.value(losses)) > best_value:
            best_line, best_value = candidate.line, value
    return best_line
