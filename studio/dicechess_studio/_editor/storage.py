"""What the editor needs from the place where suites are kept."""

from contextlib import AbstractContextManager
from typing import Protocol

from dicechess_scenarios import Suite, SuiteFile


class Storage(Protocol):
    """Suites, each known by a *key*. Any method may raise RefusalError or SuiteError."""

    def suites(self) -> dict[str, Suite]:
        """As they are now."""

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
