"""The suite that receives the drafts."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from dicechess import dfen_fields

from .._base import MAX_SCENARIOS, Problem, SuiteError, read_bytes
from .._suites import SuiteFile
from .selection import Draft

_NEAR_THE_DRAW = 97  # from here on, one turn can take the clock to 100


class DraftFile(SuiteFile):
    """A suite that only grows, and takes no position that it already has."""

    @classmethod
    def at(cls, path: Path) -> Self:
        """The suite at the path, or a new one if there is no file or an empty one."""
        if not os.path.exists(path):
            return cls.create(path)
        if not path.is_file():
            raise SuiteError([Problem(path=path, cause="cannot be written: it is not a file")])
        if read_bytes(path):
            return cls.open(path)
        file = cls.create(path)
        file._saved = b""
        return file

    def add(self, drafts: Iterable[Draft]) -> int:
        """Add the drafts whose positions are new, and say how many they were."""
        known = {_identity(scenario.dfen) for scenario in self.suite.scenarios}
        new: dict[str, Draft] = {}
        for draft in drafts:
            if (identity := _identity(draft.position.dfen())) not in known:
                new.setdefault(identity, draft)
        if len(self.suite.scenarios) + len(new) > MAX_SCENARIOS:
            cause = f"{len(new):,} drafts would pass the limit of {MAX_SCENARIOS:,} scenarios"
            raise SuiteError([Problem(path=self._path, cause=cause, hint="import a part")])
        return len(self.extend(draft.to_dict() for draft in new.values()))


def _identity(dfen: str) -> str:
    """A position and its dice. The clocks tell two apart only where a draw is in reach."""
    fields = dfen_fields(dfen)
    clock = fields.clock if int(fields.clock) >= _NEAR_THE_DRAW else "0"
    return fields._replace(clock=clock, number="1").dfen()
