"""A rulebook under pytest: a failing test if one of its citations is broken."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from .._rulebook import find_rulebook
from .._suites import load_suites
from .nodes import DamagedSuite


class RulebookCollector(pytest.File):
    """Yields nothing for a sound rulebook: the scenarios that it cites are tests already."""

    def collect(self) -> Iterator[pytest.Item]:
        if find_rulebook(self.path.parent) != self.path:
            return
        exclude = self.config.getini("dicechess_exclude")
        library = load_suites([self.path], exclude=exclude, allow_empty=True)
        problems = [problem for problem in library.problems if problem.path == self.path]
        if problems and (library.suites or _is_meant_for_suites(self.path.parent)):
            yield DamagedSuite.from_parent(self, name="the rulebook is valid", problems=problems)


def _is_meant_for_suites(folder: Path) -> bool:
    """In another folder without suites, it is a page of a site that cites scenarios elsewhere."""
    return folder.name in ("scenarios", "suites")
