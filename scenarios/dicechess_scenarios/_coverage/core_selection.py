"""The core: a few easy scenarios that catch every fault that all of them do, and show each rule.

Trying every fault on every scenario takes seconds. So only some small boards get that, and the
other scenarios are tried for just the faults that those miss.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from .._faults import FAULTS, expectations, side_to_move
from .._model import Scenario
from .._variants import VARIANTS
from ..rules import RULES
from .by_scenario import Catches, catches

SMALL_BOARD = 8  # pieces
MAX_TRIED_IN_FULL = 120
BATCH = 250  # scenarios; a fault that one batch catches is not tried on the next

# What a scenario catches among some faults. It may name others too.
Find = Callable[[Scenario, frozenset[str]], Catches]

_catches = lru_cache(maxsize=20_000)(catches)


def _cached_catches(scenario: Scenario, among: frozenset[str]) -> Catches:
    """Cached by position and answers, so that a review or a new title causes no new run."""
    bare = replace(scenario, id="", title="", description="", tags=(), reviews=())
    return _catches(replace(bare, reviewed_content=None), among)


def core(scenarios: Iterable[Scenario], find: Find = _cached_catches) -> tuple[Scenario, ...]:
    """The core, easiest first. Neither the order of the scenarios nor their reviews affect it.

    An engine may skip Chess960, so its scenarios are there only for what no others catch.
    """
    ranked = sorted(scenarios, key=lambda s: (_effort(s), s.fen_as_written, s.digest, s.id))
    chosen: list[Scenario] = []
    missed = frozenset(FAULTS)
    games = [game for game in VARIANTS.values() if game.has_known_faults]
    for game in games:
        wanted = frozenset(name for name in missed if game.chess960 or not FAULTS[name].chess960)
        found = _cover([s for s in ranked if s.variant == game.name], wanted, find)
        chosen += found
        missed = missed.difference(*found.values())
    usable = [s for game in games for s in ranked if s.variant == game.name]
    for rule in RULES:
        if not any(rule in scenario.tags for scenario in chosen):
            valid = (s for s in usable if rule in s.tags and not find(s, frozenset()).is_wrong)
            chosen += filter(None, [next(valid, None)])
    return tuple(sorted(chosen, key=usable.index))


def _effort(scenario: Scenario) -> int:
    """A guess at a reviewer's work: looking at the board, and going through each answer."""
    answers = [answer for _, answer in expectations(scenario)]
    items = sum(len(answer) if isinstance(answer, frozenset) else 2 for answer in answers)
    counted = scenario.expected_turn_count or 0
    unseen = sum(scenario.expected_perft.values())
    return 40 + 4 * len(scenario.position.piece_map()) + items + (counted + unseen) // 10


def _cover(
    ranked: list[Scenario], wanted: frozenset[str], find: Find
) -> dict[Scenario, frozenset[str]]:
    """Scenarios that catch as many of the wanted faults as all do, each with those it catches."""
    ranked = [scenario for scenario in ranked if any(expectations(scenario))]
    small = [s for s in ranked if len(s.position.piece_map()) <= SMALL_BOARD]
    # Most scenarios have a mirror, which catches nearly the same.
    first = [s for s in small if side_to_move(s.dfen) == "white"][:MAX_TRIED_IN_FULL]
    chosen: dict[Scenario, frozenset[str]] = {}
    batches = (ranked[start : start + BATCH] for start in range(0, len(ranked), BATCH))
    for group in (first, *batches):
        if missed := wanted.difference(*chosen.values()):
            caught = {s: find(s, missed).faults & missed for s in group}
            chosen |= {s: find(s, wanted).faults & wanted for s in _pick_greedily(caught)}
    for scenario in sorted(chosen, key=_effort, reverse=True):
        others = (faults for other, faults in chosen.items() if other is not scenario)
        if not chosen[scenario].difference(*others):
            del chosen[scenario]
    return chosen


def _pick_greedily(caught: Mapping[Scenario, frozenset[str]]) -> Iterator[Scenario]:
    """Repeatedly, the scenario that catches the most new faults for its effort."""
    left = [(faults, _effort(scenario), scenario) for scenario, faults in caught.items()]
    while left := [entry for entry in left if entry[0]]:
        taken, _, best = max(left, key=lambda entry: len(entry[0]) / entry[1])
        left = [(faults - taken, effort, scenario) for faults, effort, scenario in left]
        yield best
