"""Errors in users' files, with their location."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_QUOTE_WIDTH = 60


@dataclass(frozen=True, kw_only=True)
class Problem:
    """One error in a suite. ``str()`` is one line that is safe to print on a terminal."""

    path: Path | None = None
    line: int | None = None
    scenario: str | None = None
    field: str | None = None
    cause: str
    hint: str | None = None

    def __str__(self) -> str:
        file = str(self.path or "")
        parts = (
            f"{file}:{self.line}" if file and self.line else file,
            f'scenario "{shortened(self.scenario)}"' if self.scenario else "",
            shortened(self.field or ""),
            f"{self.cause.rstrip('.')} ({self.hint.rstrip('.')})" if self.hint else self.cause,
        )
        line = ": ".join(part for part in parts if part)
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


class SuiteError(ValueError):
    """A suite cannot be read or written. ``problems`` holds all of the reasons."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class ConflictError(SuiteError):
    """The file changed on disk after it was opened, so saving would lose that change."""


def file_error(path: Path, action: str, error: OSError) -> Problem:
    return Problem(path=path, cause=f"cannot be {action}: {error.strerror or error}")


def shortened(text: str) -> str:
    return text if len(text) <= _QUOTE_WIDTH else text[: _QUOTE_WIDTH - 3] + "..."


def quoted(value: object) -> str:
    """A value as JSON, shortened for a message."""
    try:
        return shortened(json.dumps(value, ensure_ascii=False, default=repr))
    except RecursionError:
        return "deeply nested data"
