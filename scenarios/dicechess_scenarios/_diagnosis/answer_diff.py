"""The mismatches on which two answers differ, cut so fine that each tends to have one cause."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from dicechess import Position

from .._checking import changed_fields, ignoring
from .._faults import POSITIONS, Question
from .._model import Answer

LEGALITY, COUNT, REACH = "legality", "count", "reach"
STOP = "."  # stands after the last move of a turn, since stopping there is a choice too
_PARTS = {"castling rights": "[A-Za-z]", "en passant targets": "[a-h][1-8]"}


class Mismatch(NamedTuple):
    """One mismatch of difference.

    Attributes:
        aspect: `LEGALITY`, `COUNT`, `REACH` for a board that only one answer's turns lead to, or
            the name of a field of the position after a turn.
        subject: The moves up to the first that only one answer allows, the turn, or the board.
        part: The one castling right or target.
    """

    aspect: str
    subject: str = ""
    part: str = ""


AnswerDiff = frozenset[Mismatch]


def diff_answers(
    question: Question, before: Position, one: Answer, other: Answer, ignore: tuple[str, ...]
) -> AnswerDiff:
    """For two answers that are not equal. Ignored bookkeeping may still leave no mismatch."""
    if isinstance(one, frozenset) and isinstance(other, frozenset):
        if question.field == POSITIONS:
            return frozenset(_between_positions(before, one, other, ignore))
        return frozenset(_departures(one, other))
    if isinstance(one, str) and isinstance(other, str):
        return frozenset(_between_results(question.turn, before, one, other, ignore))
    return frozenset([Mismatch(COUNT if type(one) is int else LEGALITY, question.turn)])


def board_of_result(dfen: str) -> str:
    return dfen.partition(" ")[0]


def _departures(one: frozenset[str], other: frozenset[str]) -> Iterator[Mismatch]:
    """Where two trees of turns part. All that follows from one move counts once."""
    for turns, others in ((one, other), (other, one)):
        for turn in turns - others:
            followed = _beginnings(others)
            yield Mismatch(LEGALITY, next(b for b in _beginnings_of(turn) if b not in followed))


@lru_cache(maxsize=512)
def _beginnings(turns: frozenset[str]) -> frozenset[str]:
    return frozenset(beginning for turn in turns for beginning in _beginnings_of(turn))


def _beginnings_of(turn: str) -> list[str]:
    moves = [*turn.split(), STOP]
    return [" ".join(moves[: length + 1]) for length in range(len(moves))]


def _between_results(
    subject: str, before: Position, one: str, other: str, ignore: tuple[str, ...]
) -> Iterator[Mismatch]:
    for name, values in changed_fields(one, ignoring(ignore, before, one, other)).items():
        ours, theirs = (set(re.findall(_PARTS.get(name, "^$"), value)) for value in values)
        yield from (Mismatch(name, subject, part) for part in ours ^ theirs or [""])


def _between_positions(
    before: Position, one: frozenset[str], other: frozenset[str], ignore: tuple[str, ...]
) -> Iterator[Mismatch]:
    ours, theirs = _by_board(one), _by_board(other)
    if not (one and other) and {*ours, *theirs} == {before.placement()}:
        return  # a pass is written as no position, or as the one that it leads to
    yield from (Mismatch(REACH, board) for board in ours.keys() ^ theirs.keys())
    for board in ours.keys() & theirs.keys():
        for dfens, others in ((ours[board], theirs[board]), (theirs[board], ours[board])):
            for dfen in dfens - others:
                diffs = (list(_between_results(board, before, dfen, o, ignore)) for o in others)
                yield from min(diffs, key=lambda diff: (len(diff), diff))


def _by_board(dfens: Iterable[str]) -> dict[str, set[str]]:
    boards = defaultdict(set)
    for dfen in dfens:
        boards[board_of_result(dfen)].add(dfen)
    return boards
