"""Statements and figures as HTML, for the rules page and for any other page that cites."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from dicechess_scenarios import Scenario, Suite
from dicechess_scenarios._faults import Fault
from dicechess_scenarios._suites import scenario_in
from dicechess_scenarios._variants import VARIANTS, Games

from .._cards import Card
from .listings import CatalogEntry
from .templates import macro

Status = Literal["passed", "failed", "excused", "skipped", "missing"]  # excused: for another rule
_WORST_FIRST: tuple[Status, ...] = ("missing", "failed", "excused", "skipped", "passed")


@dataclass(frozen=True)
class Evidence:
    """A cited scenario. It has no `card` if it does not exist, and no `url` if it is not listed."""

    name: str
    status: Status
    card: Card | None = None
    url: str = ""

    @property
    def is_vetted(self) -> bool:
        return self.card is not None and self.card.scenario.review_state == "vetted"


@dataclass(frozen=True)
class ShownStatement:
    """A statement with its evidence. `engine` names the engine under test, if it is not ours."""

    anchor: str
    evidence: Sequence[Evidence]
    engine: str = ""
    faults: Sequence[str] = ()  # those that contradict it

    @property
    def overruled_by(self) -> list[Fault]:
        """The differences of its boards' game that contradict it."""
        games = (evidence.card.game for evidence in self.evidence if evidence.card)
        rules = next((game.house_rules for game in games if game.house_rules), None)
        return [fault for fault in rules.faults if fault.name in self.faults] if rules else []

    @property
    def has_changed_boards(self) -> bool:
        scenarios = (evidence.card.scenario for evidence in self.evidence if evidence.card)
        return any(s.derivation and s.derivation.changed for s in scenarios)

    @property
    def status(self) -> Status:
        statuses = (evidence.status for evidence in self.evidence)
        return min(statuses, key=_WORST_FIRST.index, default="missing")

    @property
    def is_vetted(self) -> bool:
        return bool(self.evidence) and all(evidence.is_vetted for evidence in self.evidence)

    def start(self) -> str:
        """The HTML before the statement's words."""
        return macro("citations.jinja", "start", self)

    def end(self) -> str:
        """The HTML after them."""
        return macro("citations.jinja", "end", self)

    def boards(self, root: str) -> str:
        """What the statement opens. It belongs after the paragraph that holds the statement."""
        return macro("citations.jinja", "boards", self, root)


def figure_html(evidence: Sequence[Evidence], root: str) -> str:
    """A `scenario` fence, on a page from which `root` leads to the catalog's front page."""
    return macro("citations.jinja", "figures", evidence, root)


class EvidenceFinder:
    """Finds a cited scenario's card in the catalog, or makes one if the catalog has none."""

    def __init__(
        self,
        entries: Iterable[CatalogEntry],
        card_for: Callable[[Scenario], Card],
        games: Games = VARIANTS,
    ):
        self._games = games
        self._entries = {_key(entry.suite, entry.card.scenario): entry for entry in entries}
        self._card_for = card_for
        self._unlisted: dict[tuple[str, str], Card] = {}

    def find(self, name: str, suite: Suite | None, scenario: Scenario | None) -> Evidence:
        if suite is None or scenario is None:
            return Evidence(name, "missing")
        key = _key(suite, scenario)
        if entry := self._entries.get(key):
            return Evidence(name, entry.card.result.status, entry.card, entry.url)
        if key not in self._unlisted:
            played = scenario if scenario.game else scenario_in(self._games, scenario)
            self._unlisted[key] = self._card_for(played)
        return Evidence(name, self._unlisted[key].result.status, self._unlisted[key])


def _key(suite: Suite, scenario: Scenario) -> tuple[str, str]:
    return os.path.abspath(suite.path), scenario.id
