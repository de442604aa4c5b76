"""A suggestion for a rulebook to cite: a few easy scenarios that catch as much as all do."""

from collections.abc import Iterator, Mapping

from .._faults import FAULTS, expectations
from .._model import Scenario
from .._variants import variant_of
from .by_scenario import Catches


def suggested_core(found: Mapping[Scenario, Catches]) -> tuple[Scenario, ...]:
    """Easiest first. Neither the order of the scenarios nor their reviews affect the choice.

    An engine may skip Chess960, so its scenarios are there only for what no others catch.
    """
    ranked = sorted(found, key=lambda s: (_effort(s), s.fen_as_written, s.digest, s.id))
    chosen: dict[Scenario, frozenset[str]] = {}
    for chess960 in (False, True):
        missed = frozenset(FAULTS).difference(*chosen.values())
        group = (s for s in ranked if variant_of(s).chess960 == chess960)
        caught = {scenario: found[scenario].faults & missed for scenario in group}
        chosen |= {scenario: caught[scenario] for scenario in _pick_greedily(caught)}
    for scenario in sorted(chosen, key=_effort, reverse=True):
        others = (faults for other, faults in chosen.items() if other is not scenario)
        if not chosen[scenario].difference(*others):
            del chosen[scenario]
    return tuple(scenario for scenario in ranked if scenario in chosen)


def _effort(scenario: Scenario) -> int:
    """A guess at a reviewer's work: looking at the board, and going through each answer."""
    answers = [answer for _, answer in expectations(scenario)]
    items = sum(len(answer) if isinstance(answer, frozenset) else 2 for answer in answers)
    counted = scenario.expected_turn_count or 0
    unseen = sum(scenario.expected_perft.values())
    return 40 + 4 * len(scenario.position.piece_map()) + items + (counted + unseen) // 10


def _pick_greedily(caught: Mapping[Scenario, frozenset[str]]) -> Iterator[Scenario]:
    """Repeatedly, the scenario that catches the most new faults for its effort."""
    left = [(faults, _effort(scenario), scenario) for scenario, faults in caught.items()]
    while left := [entry for entry in left if entry[0]]:
        taken, _, best = max(left, key=lambda entry: len(entry[0]) / entry[1])
        left = [(faults - taken, effort, scenario) for faults, effort, scenario in left]
        yield best
