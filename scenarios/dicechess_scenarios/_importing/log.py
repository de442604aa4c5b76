"""An import's errors and warnings, capped however long the file is."""

from collections import Counter
from pathlib import Path

from .._base import MAX_PROBLEMS, Problem
from .record import FindLine

MAX_WARNINGS_OF_A_KIND = 5


class ImportLog:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.error_count = 0
        self._errors: list[Problem] = []
        self._shown: set[tuple[str, str]] = set()
        self._warnings: dict[str, list[Problem]] = {}
        self._warning_counts: Counter[str] = Counter()

    @property
    def is_full(self) -> bool:
        return self.error_count > MAX_PROBLEMS

    def error(self, line: FindLine, place: str | None, cause: str, hint: str | None = None) -> None:
        self.error_count += 1
        if not self.is_full:
            problem = Problem(path=self.path, line=line(), field=place, cause=cause, hint=hint)
            self._errors.append(problem)

    def repeated_error(self, line: FindLine, place: str | None, cause: str, hint: str) -> None:
        """An error about a field's name, which every record may have. It is shown once."""
        if (cause, hint) in self._shown:
            self.error_count += 1
        else:
            self._shown.add((cause, hint))
            self.error(line, place, cause, hint)

    def warn(self, kind: str, line: FindLine, place: str | None, cause: str) -> None:
        """A server's quirk repeats in every game, so only a few of each ``kind`` are shown."""
        self._warning_counts[kind] += 1
        if len(shown := self._warnings.setdefault(kind, [])) < MAX_WARNINGS_OF_A_KIND:
            shown.append(Problem(path=self.path, line=line(), field=place, cause=cause))

    def errors(self) -> list[Problem]:
        errors = sorted(self._errors, key=lambda problem: problem.line or 0)
        if self.is_full:
            cause = f"reading stopped after {MAX_PROBLEMS:,} problems"
            errors.append(Problem(path=self.path, cause=cause))
        return errors

    def warnings(self) -> list[Problem]:
        warnings = []
        for kind, shown in self._warnings.items():
            warnings += shown
            if more := self._warning_counts[kind] - len(shown):
                warnings.append(Problem(path=self.path, cause=f"and {more:,} more of that kind"))
        return warnings
