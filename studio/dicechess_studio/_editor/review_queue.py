"""Lists the scenarios in the best order for reviewing them."""

from dicechess_scenarios import Scenario, Suite
from dicechess_scenarios._model import expectations_of
from dicechess_scenarios._variants import VARIANTS, mirror_pairs
from dicechess_scenarios.rules import CLASSIC_RULES, RULES

from .core_finder import CoreFinder
from .drafts import verdicts_of
from .requests import Json

_GAMES = sorted(VARIANTS, key=lambda name: (not VARIANTS[name].has_dice, VARIANTS[name].chess960))
# Where two games share a rule, the title is Dice Chess's.
_RULES = {**RULES, **CLASSIC_RULES, **RULES}


class ReviewQueue:
    """Caches the order and the mirror pairs, which verdicts do not change."""

    def __init__(self) -> None:
        self._core = CoreFinder()
        self._last: tuple[object, list[tuple[int, bool, int | None]]] = (None, [])

    def listing(self, suites: dict[str, Suite], in_a_hurry: bool = False) -> Json:
        """The core first, Dice Chess before classical, and easy before hard.

        A scenario's `mirror` is the place of its exact colour mirror in the same list. In a hurry,
        a large folder is listed while its core is still being worked out, as `corePending` says.
        """
        keys = [key for key, suite in suites.items() for _ in suite.scenarios]
        scenarios = [scenario for suite in suites.values() for scenario in suite.scenarios]
        core, is_pending = self._core.digests(scenarios, in_a_hurry)
        facts, (known, plan) = (core, [(s.digest, s.fen_as_written) for s in scenarios]), self._last
        if facts != known:
            plan = _plan(scenarios, core)
            self._last = facts, plan
        return {
            "scenarios": [
                _entry(keys[index], scenarios[index]) | {"core": is_core, "mirror": mirror}
                for index, is_core, mirror in plan
            ],
            "corePending": is_pending,
            "suites": [{"key": key, "title": suite.title} for key, suite in suites.items()],
            "rules": [{"id": rule, "title": title} for rule, title in _RULES.items()],
        }


def _plan(scenarios: list[Scenario], core: frozenset[str]) -> list[tuple[int, bool, int | None]]:
    """For each place in the queue: the scenario's index, whether it is core, and its mirror."""
    order = sorted(
        enumerate(scenarios),
        key=lambda item: (
            item[1].digest not in core,
            _GAMES.index(item[1].variant),
            _effort(item[1]),
        ),
    )
    places = {id(scenario): place for place, (_, scenario) in enumerate(order)}
    mirrors: dict[int, int] = {}
    for one, other in mirror_pairs(scenarios):
        mirrors |= {id(one): places[id(other)], id(other): places[id(one)]}
    return [(index, s.digest in core, mirrors.get(id(s))) for index, s in order]


def _effort(scenario: Scenario) -> int:
    """Roughly how many things a reviewer must look at: pieces, and moves, turns or counts."""
    effort = len(scenario.position.piece_map())
    for row in expectations_of(scenario):
        for _, answer in row.claims(scenario):
            if isinstance(answer, frozenset):
                effort += len(answer)
            else:
                effort += answer if type(answer) is int else 1
    return effort


def _entry(suite: str, scenario: Scenario) -> Json:
    return {
        "suite": suite,
        "id": scenario.id,
        "title": scenario.title,
        "tags": list(scenario.tags),
        **verdicts_of(scenario),
    }
