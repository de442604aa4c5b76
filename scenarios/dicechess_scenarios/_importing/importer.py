"""One import, from a file's bytes to its drafts and everything that is to be reported."""

from dataclasses import dataclass, field
from pathlib import Path

from .._base import Problem, decode
from .record import Record
from .replay import Rejection, replay
from .selection import Draft, draft_of_position, drafts_of_game
from .source import SourceFile


@dataclass
class Import:
    path: Path
    games: int = 0
    turns: int = 0
    positions: int = 0
    drafts: list[Draft] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def exit_status(self) -> int:
        return 2 if self.problems else 1 if self.rejected else 0

    def add_game(self, record: Record, *, keep_all: bool) -> None:
        game = replay(record)
        self.games += 1
        self.turns += len(game.accepted) + len(game.rejected)
        self.rejected += game.rejected
        self.drafts += drafts_of_game(record.number, game.accepted, keep_all=keep_all)
        if late := game.first_after_draw:
            place = f"game {record.number}, turn {late.number}"
            cause = "play goes on although the half-move clock has drawn the game"
            self.warnings.append(Problem(path=self.path, line=late.line, field=place, cause=cause))


def import_file(content: bytes, path: Path, *, keep_all: bool = False) -> Import:
    """Import all that can be read. Raises SuiteError only if the content is not text."""
    source = SourceFile(decode(content, path), path)
    result = Import(path, warnings=source.warnings)
    for entry in source.read():
        if isinstance(entry, Record):
            result.add_game(entry, keep_all=keep_all)
        else:
            result.positions += 1
            result.drafts.append(draft_of_position(entry, result.positions))
    result.problems = source.listed_problems()
    return result
