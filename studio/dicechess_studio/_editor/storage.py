"""What the editor needs from the place where suites are kept."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Protocol

from dicechess_scenarios import Scenario, Suite, SuiteFile
from dicechess_scenarios._house_rules import HouseRules

from .outline import Outline
from .summaries import Summary


class Storage(Protocol):
    """Suites, each known by a *key*. Any method may raise RefusalError or SuiteError."""

    def suites(self) -> dict[str, Suite]:
        """The current suites. An unchanged suite is the same object as last time."""

    def summaries(self) -> Iterable[Summary]:
        """One for each scenario of `suites`, in order."""

    def house_rules(self) -> HouseRules | None:
        """How the folder's game differs from the standard one, if it does."""

    def in_game(self, scenario: Scenario) -> Scenario:
        """A scenario of an opened file, as `suites` has it."""

    def outline(self) -> Outline:
        """What the rulebook says of them."""

    def problems(self) -> list[str]:
        """An error message for each file that cannot be read."""

    def copies_to(self) -> str | None:
        """For the bundled suites, the folder that the first change will copy them to."""

    def changing(self) -> AbstractContextManager[object]:
        """A lock that a change holds from before it reads until it has written."""

    def open(self, key: str) -> SuiteFile:
        """Read one of `suites` again, for editing, or a file whose last scenario was deleted."""

    def create(self, title: str) -> tuple[str, SuiteFile]:
        """A free key and an empty suite, which is not stored until it is saved."""

    def save(self, key: str, file: SuiteFile) -> None:
        """Write it atomically. Raises ConflictError if it changed after it was opened."""
