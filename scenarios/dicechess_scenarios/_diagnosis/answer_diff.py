"""Splits the difference between two answers into mismatches that tend to have one cause each."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from dicechess import Position

from .._checking import changed_fields, ignore_bookkeeping
from .._faults import POSITIONS, Question
from .._model import Answer

LEGALITY, COUNT, REACH = "legality", "count", "reach"
STOP = "."  # appended to each turn, so that a turn which ends too early is a mismatch too
_PARTS = {"castling rights": "[A-Za-z]", "en passant targets": "[a-h][1-8]"}


class Mismatch(NamedTuple):
    """The smallest unit of difference between two answers.

    Attributes:
        aspect: `LEGALITY`, `COUNT`, `REACH` (a board that only one answer's turns lead to), or the
            name of a DFEN field that differs after a turn.
        subject: The turn or the board. For `LEGALITY`, the moves of a turn up to and including the
            first that only one answer allows.
        part: The single castling right or en passant target that differs.
    """

    aspect: str
    subject: str = ""
    part: str = ""


AnswerDiff = frozenset[Mismatch]


def diff_answers(
    question: Question, before: Position, one: Answer, other: Answer, ignore: tuple[str, ...]
) -> AnswerDiff:
    """The mismatches between two unequal answers. Empty if only ignored bookkeeping differs."""
    if isinstance(one, frozenset) and isinstance(other, frozenset):
        if question.field == POSITIONS:
            return frozenset(_between_positions(before, one, other, ignore))
        return frozenset(_between_turn_lists(one, other))
    if isinstance(one, str) and isinstance(other, str):
        return frozenset(_between_results(question.turn, before, one, other, ignore))
    return frozenset([Mismatch(COUNT if type(one) is int else LEGALITY, question.turn)])


def board_of_result(dfen: str) -> str:
    return dfen.partition(" ")[0]


def _between_turn_lists(one: frozenset[str], other: frozenset[str]) -> Iterator[Mismatch]:
    """One mismatch for each move at which the lists diverge, however many turns follow it."""
    for turns, others in ((one, other), (other, one)):
        for turn in turns - others:
            followed = _prefixes(others)
            yield Mismatch(LEGALITY, next(b for b in _prefixes_of(turn) if b not in followed))


@lru_cache(maxsize=512)
def _prefixes(turns: frozenset[str]) -> frozenset[str]:
    return frozenset(prefix for turn in turns for prefix in _prefixes_of(turn))


def _prefixes_of(turn: str) -> list[str]:
    moves = [*turn.split(), STOP]
    return [" ".join(moves[: length + 1]) for length in range(len(moves))]


def _between_results(
    subject: str, before: Position, one: str, other: str, ignore: tuple[str, ...]
) -> Iterator[Mismatch]:
    for name, values in changed_fields(one, ignore_bookkeeping(ignore, before, one, other)).items():
        ours, theirs = (set(re.findall(_PARTS.get(name, "^$"), value)) for value in values)
        yield from (Mismatch(name, subject, part) for part in ours ^ theirs or [""])


def _between_positions(
    before: Position, one: frozenset[str], other: frozenset[str], ignore: tuple[str, ...]
) -> Iterator[Mismatch]:
    ours, theirs = _by_board(one), _by_board(other)
    if not (one and other) and {*ours, *theirs} == {before.placement()}:
        return  # a pass may be written as no position, or as the position after it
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
