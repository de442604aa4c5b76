"""Loaded scenarios and suites: validated, normalised and immutable."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from .._base import Problem
from .expectations import expectations_of
from .reviews import Review, ReviewState, review_state
from .rulebook import Rulebook, Statement

if TYPE_CHECKING:
    from dicechess import Position

    from .._house_rules import HouseRules
    from .._variants import Variant
    from .validation import FieldError


class Derivation(NamedTuple):
    """How house rules change a bundled scenario. It is plain data, so a built site can hold it.

    Attributes:
        stored_digest: The digest of the scenario as its file has it.
        answers: The expectations that replace the stored ones, in strict form. Empty if none do.
        derived: How many answers the plain rules worked out again.
        changed: How many of those differ from the stored ones.
        too_large: The field and subject of each answer that was too much work, and is left out.
        added: The turns whose results it has only under the house rules.
    """

    stored_digest: str
    answers: Mapping[str, Any]
    derived: int
    changed: int
    too_large: tuple[tuple[str, str], ...]
    added: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """A position and what the rules should say about it.

    An expectation of ``None`` is not checked. An empty ``expected_moves`` or ``expected_turns``
    is checked: it says that the side must pass, or in classical chess that it has no move.

    A classical scenario's ``position`` has no dice and only holds the board, since its methods
    play Dice Chess. ``dicechess.classic.Board(scenario.dfen)`` plays classical chess.
    """

    id: str
    title: str
    description: str = ""
    tags: tuple[str, ...] = ()
    variant: str = "dice"
    dfen: str
    fen_as_written: str  # like dfen, but with the rights and targets that reading drops
    position: Position
    dice: tuple[int, ...]
    expected_moves: tuple[str, ...] | None = None
    expected_turns: tuple[str, ...] | None = None
    expected_turn_count: int | None = None
    legal_turns: tuple[str, ...] = ()
    illegal_turns: tuple[str, ...] = ()
    expected_results: Mapping[str, str] = field(default_factory=dict, hash=False)
    expected_perft: Mapping[int, int] = field(default_factory=dict, hash=False)
    expected_capture_rolls: int | None = None
    expected_outcome: str | None = None
    answer_source: str | None = None
    corrected_after_engine: bool = False
    reviews: tuple[Review, ...] = ()
    reviewed_content: Mapping[str, Any] | None = field(default=None, hash=False)
    warnings: tuple[str, ...] = ()
    unchecked: tuple[FieldError, ...] = ()  # unknown fields that claim something; also in warnings
    line: int | None = field(default=None, compare=False)
    game: Variant | None = field(default=None, repr=False)  # None unless house rules apply
    derivation: Derivation | None = field(default=None, repr=False, hash=False)

    @property
    def stored_digest(self) -> str:
        """The `digest` before house rules replaced any answer."""
        return self.derivation.stored_digest if self.derivation else self.digest

    @cached_property
    def digest(self) -> str:
        """A hash of the position and expectations, whatever their spelling. Reviews refer to it.

        Digests are stored in users' files, so the algorithm must never change. Absent expectations
        are left out, which lets a new kind be added without making any review stale.
        """
        content: dict[str, Any] = {"variant": self.variant, "fen": self.dfen}
        for expectation in expectations_of(self):
            value = expectation.value(self)
            if expectation.comparison != "one":
                value = dict(value) if expectation.comparison == "each" else sorted(value)
            content[expectation.name] = value
        text = json.dumps(content, sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @property
    def review_state(self) -> ReviewState:
        """Each reviewer's latest verdict on the current digest counts. Any dispute wins."""
        return review_state(self)


@dataclass(frozen=True, kw_only=True)
class Suite:
    """The scenarios of one file. Without a title of its own, ``title`` is the file's ``name``.

    ``unchecked`` names the fields that seem to claim something and were not read.
    """

    path: Path
    name: str
    title: str
    description: str = ""
    scenarios: tuple[Scenario, ...] = ()
    unchecked: tuple[Problem, ...] = field(default=(), compare=False)

    @cached_property
    def by_id(self) -> Mapping[str, Scenario]:
        return {scenario.id: scenario for scenario in self.scenarios}


@dataclass(frozen=True)
class Library:
    """The suites that could be read, and what is wrong with the others.

    ``unchecked`` names the files, and parts of files, that claim something and were not read.
    The rest of such a file can be shown and edited, but a run over it must fail.
    """

    suites: tuple[Suite, ...] = ()
    problems: tuple[Problem, ...] = ()
    unchecked: tuple[Problem, ...] = ()
    rulebooks: tuple[Rulebook, ...] = ()
    house_rules: HouseRules | None = None  # where several folders have some, the first one's

    @property
    def rulebook(self) -> Rulebook | None:
        """The folder's ``rules.md``. Where several folders were loaded, the first one's."""
        return self.rulebooks[0] if self.rulebooks else None

    def statements_citing(self, suite: Suite, scenario: Scenario) -> list[Statement]:
        """The statements that a scenario supports, in reading order."""
        return [s for book in self.rulebooks for s in book.statements_citing(suite, scenario)]

    def is_core(self, suite: Suite, scenario: Scenario) -> bool:
        """The core is what the rulebook cites. A suite without a rulebook is all core."""
        return suite.path not in self._governed or any(
            book.cites(suite, scenario) for book in self.rulebooks
        )

    @cached_property
    def _governed(self) -> set[Path]:
        return {suite.path for book in self.rulebooks for suite in book.suites}
