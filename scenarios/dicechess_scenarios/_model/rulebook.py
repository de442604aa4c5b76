"""A loaded ``rules.md``: its statements and figures, and the scenarios that they cite."""

from __future__ import annotations

import os
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .scenario import Scenario, Suite


@dataclass(frozen=True)
class Section:
    """A heading. ``anchor`` is the id that it declares, or else the one that GitHub gives it."""

    title: str = ""
    anchor: str = ""


@dataclass(frozen=True)
class Citation:
    """``ID`` or ``suite/id`` as written, and what it names. Both are None if that is not loaded."""

    name: str
    line: int
    suite: Suite | None = field(default=None, repr=False)
    scenario: Scenario | None = field(default=None, repr=False)


@dataclass(frozen=True, kw_only=True)
class Passage:
    """A part of the rulebook that cites scenarios. ``span`` is its slice of `Rulebook.text`."""

    line: int
    span: tuple[int, int]
    section: Section
    citations: tuple[Citation, ...]

    @property
    def scenarios(self) -> list[Scenario]:
        return [citation.scenario for citation in self.citations if citation.scenario]


@dataclass(frozen=True, kw_only=True)
class Figure(Passage):
    """A ``scenario`` fence."""


@dataclass(frozen=True, kw_only=True)
class Statement(Passage):
    """A link to ``scenario:``. ``text`` is plain, and ``anchor`` changes only when it does.

    ``faults`` names the known faults that break it, from a ``<!-- faults: NAME ... -->`` comment
    just after the link.
    """

    path: Path
    text: str
    anchor: str
    faults: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    """``text`` is the Markdown, with plain line feeds.

    ``suites`` are the loaded suites that it governs. ``is_whole`` is false when only a part of its
    folder was loaded, which leaves the citations of the other parts unresolved.
    """

    path: Path
    text: str = field(repr=False)
    statements: tuple[Statement, ...] = ()
    figures: tuple[Figure, ...] = ()
    suites: tuple[Suite, ...] = field(default=(), repr=False)
    is_whole: bool = True

    @property
    def passages(self) -> list[Passage]:
        """The statements and figures, in reading order."""
        return sorted((*self.statements, *self.figures), key=lambda passage: passage.span)

    def cites(self, suite: Suite, scenario: Scenario) -> bool:
        """Whether a statement or a figure names the scenario."""
        return bool(self._passages_citing(suite, scenario))

    def statements_citing(self, suite: Suite, scenario: Scenario) -> list[Statement]:
        return [p for p in self._passages_citing(suite, scenario) if isinstance(p, Statement)]

    def _passages_citing(self, suite: Suite, scenario: Scenario) -> list[Passage]:
        # By id and file, so that a narrowed suite or a scenario under house rules is found too.
        by_file = self._by_id.get(scenario.id)
        return by_file.get(os.path.realpath(suite.path), []) if by_file else []

    @cached_property
    def _by_id(self) -> dict[str, dict[str, list[Passage]]]:
        found: dict[str, dict[str, list[Passage]]] = defaultdict(lambda: defaultdict(list))
        for passage in self.passages:
            for cited in passage.citations:
                if cited.suite and cited.scenario:
                    citing = found[cited.scenario.id][os.path.realpath(cited.suite.path)]
                    if not citing or citing[-1] is not passage:
                        citing.append(passage)
        return {name: dict(by_file) for name, by_file in found.items()}
