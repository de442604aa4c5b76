"""Choosing what is worth keeping, and writing it as draft scenarios."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from dicechess import Position, Turn, color_name

from .._base import dice_names
from .lessons import (
    Lesson,
    exemption_lesson,
    lessons_of_turn,
    lessons_on_offer,
    maximum_lesson,
    pass_lesson,
)
from .replay import AcceptedTurn

# Some rules shape many turns of a game without being played. Only their best examples are kept.
_MAXIMUM_EXAMPLES = 2
_EXEMPTION_EXAMPLES = 1
_STRIKING = 0.5  # the maximum rule forbids half of the first moves, or a capture


@dataclass(frozen=True)
class Draft:
    position: Position
    lessons: tuple[Lesson, ...]
    origin: str
    played: Turn | None = None

    def to_dict(self) -> dict[str, Any]:
        position, lessons = self.position, self.lessons
        shown = [self.played, *(lesson.legal for lesson in lessons)]
        results = {turn.uci(): turn.position.dfen() for turn in shown if turn}
        rules = [rule for lesson in lessons for rule in lesson.rules] or ["dice"]
        return {
            "title": self._title(),
            "description": " ".join([*(lesson.why for lesson in lessons), self.origin]),
            "tags": [*dict.fromkeys(rules), "draft"],
            "fen": position.fen(),
            "dice": list(position.dice),
            "expectedMoves": sorted(move.uci() for move in position.legal_moves()),
            "expectedTurnCount": position.count_turns(),
            "legalTurns": list(results),
            "illegalTurns": sorted({lesson.illegal for lesson in lessons if lesson.illegal}),
            "expectedResults": results,
            "answerSource": "engine",
        }

    def _title(self) -> str:
        side = color_name(self.position.side_to_move)
        if self.lessons:
            return f"{side} {self.lessons[0].title}"
        return f"{side} rolls {dice_names(self.position.dice)}"


def draft_of_position(position: Position, number: int) -> Draft:
    offered = {lesson.rules: lesson for lesson in lessons_on_offer(position)}
    others = exemption_lesson(position), maximum_lesson(position), pass_lesson(position)
    lessons = _present(*offered.values(), *others)
    return Draft(position, lessons, f"From position {number} of a list.")


def drafts_of_game(game: int, turns: Sequence[AcceptedTurn], *, keep_all: bool) -> Iterator[Draft]:
    maxima = [maximum_lesson(turn.position) for turn in turns]
    exemptions = [exemption_lesson(turn.position) for turn in turns]
    best = {*_best(maxima, _MAXIMUM_EXAMPLES, _STRIKING), *_best(exemptions, _EXEMPTION_EXAMPLES)}
    for index, accepted in enumerate(turns):
        position, turn = accepted.position, accepted.turn
        used = tuple(lessons_of_turn(position, turn)) if turn else ()
        if used or keep_all or index in best:
            lessons = _present(*used, exemptions[index], maxima[index], pass_lesson(position))
            played = turn if accepted.is_finished else None
            yield Draft(position, lessons, _origin(game, accepted), played)


def _best(lessons: Iterable[Lesson | None], most: int, least_weight: float = 0) -> list[int]:
    """The indexes of the weightiest lessons."""
    weights = {index: lesson.weight for index, lesson in enumerate(lessons) if lesson}
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    return [index for index in ranked[:most] if weights[index] >= least_weight]


def _present(*lessons: Lesson | None) -> tuple[Lesson, ...]:
    return tuple(lesson for lesson in lessons if lesson)


def _origin(game: int, accepted: AcceptedTurn) -> str:
    place, moves = f"From game {game}, turn {accepted.recorded.number}", accepted.recorded.moves
    if accepted.is_finished:
        return f"{place}, where {moves} was played." if moves else f"{place}."
    if accepted.turn is None:
        return f"{place}, where the game broke off after the roll."
    return f"{place}, where the game broke off after {moves}; {accepted.turn} would be whole."
