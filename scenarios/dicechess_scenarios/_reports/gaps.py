"""Gaps: what a run left unchecked although nobody opted out of it.

An engine opts out of an op by declining it at every position, and of a game by declining all of
its ops. Any other decline is a gap, and so is an answer that is too large for us to check.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .._model import Result

GameOp = tuple[str, str]  # a variant, and an op of the protocol
Gaps = dict[str, str]  # `DECLINED` by op, and `TOO_LARGE` by expectation

DECLINED, TOO_LARGE = "declined", "too large"


def answered_ops(results: Iterable[Result]) -> set[GameOp]:
    return {(result.scenario.variant, op) for result in results for op in result.answered}


def declined_ops(results: Iterable[Result]) -> set[GameOp]:
    return {(result.scenario.variant, op) for result in results for op in result.declined}


def required_ops(
    results: Collection[Result], recorded: Iterable[GameOp], games: Collection[str]
) -> set[GameOp]:
    """The ops that may not be declined.

    They are those that the engine answers or is recorded to answer, and all those of a game that
    the user asked for and the engine does not play.
    """
    answered = answered_ops(results)
    unplayed = set(games) - {game for game, _ in answered}
    return answered.union(recorded, (each for each in declined_ops(results) if each[0] in unplayed))


def gaps_of(result: Result, required: Collection[GameOp]) -> Gaps:
    declined = (op for op in result.declined if (result.scenario.variant, op) in required)
    return dict.fromkeys(declined, DECLINED) | dict.fromkeys(result.too_large, TOO_LARGE)
