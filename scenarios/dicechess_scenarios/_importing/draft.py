"""A kept position as a draft scenario."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from dicechess import Position, Turn, color_name, dfen_fields

from .._base import dice_names
from .lessons import Lesson

_NEAR_THE_DRAW = 97  # from here on, one turn can take the clock to 100


def identity(position: Position) -> tuple[bool, str]:
    """A position and its dice. The clocks tell two apart only where a draw is in reach."""
    clock = position.halfmove_clock if position.halfmove_clock >= _NEAR_THE_DRAW else 0
    fields = dfen_fields(position.dfen())._replace(clock=str(clock), number="1")
    return position.chess960, fields.dfen()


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
            **({"variant": "dice960"} if position.chess960 else {}),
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


@dataclass(frozen=True)
class PerftDraft:
    """The counts are the file's own, so `dicechess check` holds our engine against them."""

    position: Position
    counts: Mapping[int, int]
    number: int

    def to_dict(self) -> dict[str, Any]:
        position = self.position
        game: dict[str, Any] = {"variant": "dice960"} if position.chess960 else {}
        return {
            "title": f"Perft to depth {max(self.counts)} from position {self.number}",
            "description": f"From position {self.number} of a list, with the counts that it gives.",
            "tags": ["perft", "draft"],
            **(game if position.dice else {"variant": "classic"}),
            "fen": position.fen(),
            **({"dice": list(position.dice)} if position.dice else {}),
            "expectedPerft": {str(depth): self.counts[depth] for depth in sorted(self.counts)},
        }
