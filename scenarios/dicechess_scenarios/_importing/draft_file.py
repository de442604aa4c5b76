"""The suite that receives the drafts."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from .._base import MAX_SCENARIOS, Problem, SuiteError, read_bytes
from .._suites import SuiteFile
from .draft import Draft, PerftDraft, identity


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

    def add(self, drafts: Iterable[Draft | PerftDraft]) -> int:
        """Add the drafts whose positions are new, and say how many they were."""
        known = {identity(scenario.position) for scenario in self.suite.scenarios}
        new = [draft for draft in drafts if identity(draft.position) not in known]
        if len(self.suite.scenarios) + len(new) > MAX_SCENARIOS:
            cause = f"{len(new):,} drafts would pass the limit of {MAX_SCENARIOS:,} scenarios"
            raise SuiteError([Problem(path=self._path, cause=cause, hint="import a part")])
        return len(self.extend(draft.to_dict() for draft in new))
