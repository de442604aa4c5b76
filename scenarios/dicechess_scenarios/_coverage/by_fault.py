"""For each fault, the scenarios that catch it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from .._faults import FAULTS, Fault, side_to_move
from .._house_rules import games_of
from .._model import Scenario
from .._suites import as_written_in, scenario_from_dict
from .._variants import VARIANTS, Games, Variant, variant_of
from .by_scenario import Catches, catches
from .proposals import proposal_for
from .suggestion import suggested_core


@dataclass(frozen=True)
class FaultCoverage:
    """The scenarios that catch one fault, and those of them that do so by first moves alone."""

    fault: Fault
    scenarios: tuple[Scenario, ...]
    by_first_moves: tuple[Scenario, ...]
    games: Games = field(default_factory=lambda: VARIANTS, repr=False, compare=False)

    @property
    def sides_missed(self) -> tuple[str, ...]:
        """The sides for which the fault could go unnoticed."""
        seen = {side_to_move(scenario.dfen) for scenario in self.scenarios}
        return tuple(side for side in self.fault.sides if side not in seen)

    @property
    def escapes_first_moves(self) -> bool:
        """Whether first moves could catch the fault, and those of these scenarios do not."""
        return self.fault.shows_in_first_moves and not self.by_first_moves

    @cached_property
    def proposal_data(self) -> dict[str, Any] | None:
        """If nothing catches the fault, a small scenario that would, as a suite holds it."""
        return None if self.scenarios else proposal_for(self.fault, self.games[self.fault.variant])

    @cached_property
    def proposal(self) -> Scenario | None:
        data = self.proposal_data
        return None if data is None else as_written_in(self.games, scenario_from_dict(data))

    def to_dict(self) -> dict[str, object]:
        return {
            "name": self.fault.name,
            "sentence": self.fault.sentence,
            "rule": self.fault.rule,
            "showsInFirstMoves": self.fault.shows_in_first_moves,
            "caughtBy": [scenario.id for scenario in self.scenarios],
            "caughtByFirstMoves": [scenario.id for scenario in self.by_first_moves],
            "sidesMissed": list(self.sides_missed),
            "proposal": self.proposal_data,
        }


@dataclass(frozen=True)
class Coverage:
    """Every fault by name, in the order of the rules, with the scenarios that catch it.

    Those of Chess960 are left out unless a scenario plays it.
    ``wrong`` and ``partial`` hold the scenarios whose `Catches` has that flag.
    """

    faults: Mapping[str, FaultCoverage]
    scenario_count: int
    wrong: tuple[Scenario, ...]
    partial: tuple[Scenario, ...]
    _found: Mapping[Scenario, Catches] = field(repr=False)
    game: Variant

    def __iter__(self) -> Iterator[FaultCoverage]:
        return iter(self.faults.values())

    @property
    def uncaught(self) -> tuple[FaultCoverage, ...]:
        return tuple(entry for entry in self if not entry.scenarios)

    @cached_property
    def core(self) -> tuple[Scenario, ...]:
        """A suggestion for a rulebook to cite: a few of the scenarios that catch as much."""
        return suggested_core(self._found)

    def to_dict(self) -> dict[str, object]:
        """The report of ``dicechess coverage --json``."""
        return {
            "game": self.game.title,
            "scenarios": self.scenario_count,
            "caught": len(self.faults) - len(self.uncaught),
            "uncaught": len(self.uncaught),
            "faults": [entry.to_dict() for entry in self],
            "core": [scenario.id for scenario in self.core],
            "wrongScenarios": [scenario.id for scenario in self.wrong],
            "partlyTriedScenarios": [scenario.id for scenario in self.partial],
        }


def coverage(
    scenarios: Iterable[Scenario], find: Callable[[Scenario], Catches] = catches
) -> Coverage:
    """Try each fault on each Dice Chess scenario. ``find`` may wrap `catches`."""
    found = [(each, find(each)) for each in scenarios if variant_of(each).has_known_faults]
    has_chess960 = any(variant_of(scenario).chess960 for scenario, _ in found)
    rules = variant_of(found[0][0]).house_rules if found else None
    faults = {
        name: FaultCoverage(
            fault,
            tuple(scenario for scenario, caught in found if name in caught.faults),
            tuple(scenario for scenario, caught in found if name in caught.by_first_moves),
            games_of(rules),
        )
        for name, fault in FAULTS.items()
        if has_chess960 or not fault.chess960
    }
    if rules:  # a fault that the game declares, or that its example cannot show, is none there
        faults = {name: each for name, each in faults.items() if each.scenarios or each.proposal}
    return Coverage(
        faults,
        len(found),
        wrong=tuple(scenario for scenario, caught in found if caught.is_wrong),
        partial=tuple(scenario for scenario, caught in found if caught.is_partial),
        _found=dict(found),
        game=games_of(rules)["dice"],
    )
