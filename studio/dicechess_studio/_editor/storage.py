"""What the editor needs from the place where suites are kept."""

import re
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager
from itertools import count
from typing import Protocol

from dicechess_scenarios import Suite, SuiteFile

_LONGEST_NAME = 60


class Storage(Protocol):
    """Suites, each known by a *key*. Any method may raise RefusalError or SuiteError."""

    def suites(self) -> dict[str, Suite]:
        """As they are now. One that has not changed is the same object as last time."""

    def problems(self) -> list[str]:
        """What is wrong with those that cannot be read."""

    def copies_to(self) -> str | None:
        """Where the first change will copy them, if they are only borrowed."""

    def changing(self) -> AbstractContextManager[object]:
        """Held from before a change reads until it has written, to keep other changes out."""

    def open(self, key: str) -> SuiteFile:
        """One of `suites`, read afresh."""

    def create(self, title: str) -> tuple[str, SuiteFile]:
        """A free key and an empty suite, which is not kept until it is saved."""

    def save(self, key: str, file: SuiteFile) -> None:
        """Keep all of its text or none. ConflictError says that it changed since it was opened."""


def suite_names(title: str, taken: Collection[str]) -> Iterator[str]:
    """Names for the file of a new suite, without a suffix, the best first."""
    stem = "_".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_NAME] or "suite"
    names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return (name for name in names if name not in taken and name != "schema")
