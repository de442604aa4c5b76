"""One import, from a stream of bytes to its drafts and everything that is to be reported."""

import io
from collections.abc import Callable
from pathlib import Path

from dicechess import DfenError

from .._base import Verdict
from .._variants import DEFAULT_VARIANT, VARIANTS, Games, Variant
from .claims import wrong_successors
from .log import ImportLog
from .reading import FieldNames, read_records
from .record import Record, RecordedTurn
from .replay import Rejection, Replay, WrongResult, replay
from .selection import Selection

MAX_LISTED_FINDINGS = 200  # rejected turns and wrong results, each; the rest are counted


class Import:
    def __init__(
        self,
        path: Path,
        names: FieldNames,
        *,
        keep_all: bool = False,
        max_drafts: int | None = None,
        games: Games = VARIANTS,
    ) -> None:
        self._names = names
        self._games = games
        self.game = games[DEFAULT_VARIANT]
        self.log = ImportLog(path)
        self.selection = Selection(keep_all=keep_all, max_drafts=max_drafts, games=games)
        self.games = self.turns = self.positions = 0
        self.rejected_count = self.wrong_count = 0
        self.rejected: list[Rejection] = []
        self.wrong: list[WrongResult] = []

    @property
    def verdict(self) -> Verdict:
        return Verdict(
            checked=self.games + self.positions,
            failed=self.rejected_count + self.wrong_count,
            unread=self.log.error_count,
        )

    def read(
        self, content: io.BufferedReader, *, chess960: bool, progress: Callable[[], None]
    ) -> None:
        """Import all that can be read, and call back after each record."""
        for record in read_records(content, self.log, self._names, chess960=chess960):
            if record.is_listed:
                self._add_position(record)
            else:
                self._add_game(record)
            progress()
        for mapping in self._names.unseen.values() if not self.log.error_count else ():
            self.log.error(lambda: None, None, f"--map {mapping} names no field of this file")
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

    def _variant_of(self, record: Record) -> Variant:
        return self._games["dice960" if record.start.chess960 else "dice"]

    def _add_position(self, record: Record) -> None:
        self.positions += 1
        earlier = self.selection.perft_counts(record.start)
        for depth, count in (record.perft or {}).items():
            if earlier.get(depth, count) != count:
                cause = f"counts {count} at depth {depth}, and an earlier one {earlier[depth]}"
                self.log.error(lambda: None, f"position {record.number}", cause)
                return
        checked = replay(record, self._variant_of(record))
        if record.successors is not None and (
            wrong := list(wrong_successors(VARIANTS["classic"], record.start, record.successors))
        ):
            place = RecordedTurn(1, lambda: None, (), None)
            checked.wrong.append(WrongResult(record.number, place, record.start, wrong, True))
        else:
            self.selection.add_position(record)
        self._add_findings(record.number, checked)

    def _add_game(self, record: Record) -> None:
        self.games += 1
        try:
            game = replay(record, self._variant_of(record))
        except DfenError as error:
            cause = f"not checked, since the house rules lead to an unreadable position: {error}"
            self.log.error(record.turns[0].line, f"game {record.number}", cause)
            return
        self.turns += len(game.accepted) + len(game.rejected)
        self._add_findings(record.number, game)
        self.selection.add_game(record.number, game.accepted)

    def _add_findings(self, number: int, game: Replay) -> None:
        self.rejected_count += len(game.rejected)
        self.wrong_count += len(game.wrong)
        self.rejected += game.rejected[: MAX_LISTED_FINDINGS - len(self.rejected)]
        self.wrong += game.wrong[: MAX_LISTED_FINDINGS - len(self.wrong)]
        for kind, (turn, text) in game.warnings.items():
            self.log.warn(kind, turn.line, f"game {number}, turn {turn.number}", text)
