"""A file of the scenarios that an engine is known to fail, so that new failures stand out.

Each line is a scenario's id, or ``suite/id`` where suites share one. ``#`` starts a comment. An
id that would not survive that is written as a JSON string.
"""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .._base import Problem, SuiteError, decode, file_error, read_bytes, write_atomically

if TYPE_CHECKING:
    from .._model import Result

Outcomes = Sequence[tuple[str, "Result"]]  # each result with the name of its suite

_COMMENT = re.compile(r"(?:^|\s)#.*")


@dataclass(frozen=True)
class KnownFailures:
    """The file's lines. Reading and saving raise `SuiteError`."""

    path: Path
    lines: tuple[str, ...] = ()

    @classmethod
    def read(cls, path: Path) -> KnownFailures:
        lines = tuple(decode(read_bytes(path), path).splitlines())
        for number, line in enumerate(lines, 1):
            try:
                _name_on(line)
            except ValueError as error:
                hint = "write one scenario id a line"
                problem = Problem(path=path, line=number, cause=str(error), hint=hint)
                raise SuiteError([problem]) from None
        return cls(path, lines)

    @cached_property
    def names(self) -> dict[str, None]:
        return dict.fromkeys(filter(None, map(_name_on, self.lines)))

    def lists(self, suite: str, scenario_id: str) -> bool:
        return scenario_id in self.names or f"{suite}/{scenario_id}" in self.names

    def fixed(self, outcomes: Outcomes) -> list[str]:
        """The entries that were checked and no longer fail."""
        return [
            name
            for name, results in self._matches(outcomes).items()
            if any(r.checked for r in results) and all(r.status != "failed" for r in results)
        ]

    def unmatched(self, outcomes: Outcomes) -> list[str]:
        """The entries that name no scenario of this run."""
        return [name for name, results in self._matches(outcomes).items() if not results]

    def updated(self, outcomes: Outcomes) -> KnownFailures:
        """Without the entries that now pass, and with the new failures. Other lines stay."""
        fixed = set(self.fixed(outcomes))
        kept = [line for line in self.lines if _name_on(line) not in fixed]
        added = dict.fromkeys(map(_line_for, self._new_names(outcomes)))
        return KnownFailures(self.path, (*kept, *added))

    def save(self) -> None:
        try:
            write_atomically(self.path, "".join(f"{line}\n" for line in self.lines).encode())
        except OSError as error:
            raise SuiteError([file_error(self.path, "written", error)]) from None

    def _new_names(self, outcomes: Outcomes) -> Iterable[str]:
        uses = Counter(result.scenario.id for _, result in outcomes)
        for suite, result in outcomes:
            name = result.scenario.id
            if result.status == "failed" and not self.lists(suite, name):
                yield name if uses[name] == 1 else f"{suite}/{name}"

    def _matches(self, outcomes: Outcomes) -> dict[str, list[Result]]:
        by_name = defaultdict(list)
        for suite, result in outcomes:
            by_name[result.scenario.id].append(result)
            by_name[f"{suite}/{result.scenario.id}"].append(result)
        return {name: by_name[name] for name in self.names}


def _name_on(line: str) -> str:
    text = unicodedata.normalize("NFC", line).strip()  # as ids are
    if text.startswith(("[", "{")):
        raise ValueError("this looks like JSON")
    if not text.startswith('"'):
        return _COMMENT.sub("", text).strip()
    try:
        return str(json.JSONDecoder().raw_decode(text)[0])
    except ValueError:
        raise ValueError("a quoted id must be a JSON string") from None


def _line_for(name: str) -> str:
    return name if re.fullmatch(r"[\w./:-]+", name) else json.dumps(name)
