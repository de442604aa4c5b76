"""One import, from a stream of bytes to its drafts and everything that is to be reported."""

import io
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from dicechess import STARTING_DFEN, Position

from .log import ImportLog
from .reading import read_records
from .record import Record
from .replay import Rejection, Replay, WrongResult, replay
from .selection import Selection

MAX_LISTED_FINDINGS = 200  # rejected turns and wrong results, each; the rest are counted


class Import:
    def __init__(
        self, path: Path, *, keep_all: bool = False, max_drafts: int | None = None
    ) -> None:
        self.log = ImportLog(path)
        self.selection = Selection(keep_all=keep_all, max_drafts=max_drafts)
        self.games = self.turns = self.positions = 0
        self.rejected_count = self.wrong_count = 0
        self.rejected: list[Rejection] = []
        self.wrong: list[WrongResult] = []

    @property
    def exit_status(self) -> int:
        return 2 if self.log.error_count else 1 if self.rejected_count or self.wrong_count else 0

    def read(
        self, content: io.BufferedReader, *, chess960: bool, progress: Callable[[], None]
    ) -> None:
        """Import all that can be read, and call back after each record."""
        for record in read_records(content, self.log, chess960=chess960):
            if record.turns is None:
                self.positions += 1
                self.selection.add_position(record)
            else:
                self._add_game(record.number, _replayed(record))
            progress()
        if not (self.games or self.positions or self.log.error_count):
            self.log.error(lambda: None, None, "the file holds no game and no position")

    def to_dict(self, added: int) -> dict[str, int]:
        """What ``dicechess import --json`` prints."""
        return {
            "games": self.games,
            "turns": self.turns,
            "rejected": self.rejected_count,
            "wrongResults": self.wrong_count,
            "drafts": added,
        }

    def _add_game(self, number: int, game: Replay) -> None:
        self.games += 1
        self.turns += len(game.accepted) + len(game.rejected)
        self.rejected_count += len(game.rejected)
        self.wrong_count += len(game.wrong)
        self.rejected += game.rejected[: MAX_LISTED_FINDINGS - len(self.rejected)]
        self.wrong += game.wrong[: MAX_LISTED_FINDINGS - len(self.wrong)]
        for kind, (turn, text) in game.warnings.items():
            self.log.warn(kind, turn.line, f"game {number}, turn {turn.number}", text)
        self.selection.add_game(number, game.accepted)


def _replayed(record: Record) -> Replay:
    """A game's bare "fen" is where it ends if play from the usual start arrives exactly there."""
    if record.start_may_be_end:
        start = Position.from_dfen(STARTING_DFEN, chess960=record.start.chess960)
        game = replay(replace(record, start=start))
        end = game.accepted[-1].result if game.accepted and not game.rejected else None
        if end and end.placement() == record.start.placement():
            return game
    return replay(record)
