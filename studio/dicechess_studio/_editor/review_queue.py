"""Lists the scenarios in the best order for reviewing them."""

from dicechess_scenarios import Scenario, Suite
from dicechess_scenarios._model import expectations_of
from dicechess_scenarios._variants import VARIANTS, Games, mirror_pairs

from .drafts import verdicts_of
from .outline import Outline
from .requests import Json

_GAMES = sorted(VARIANTS, key=lambda name: (not VARIANTS[name].has_dice, VARIANTS[name].chess960))


class ReviewQueue:
    """Caches the order and the mirror pairs, which verdicts do not change."""

    def __init__(self) -> None:
        self._last: tuple[object, list[tuple[int, int | None]]] = (None, [])

    def listing(self, suites: dict[str, Suite], outline: Outline, games: Games) -> Json:
        """The rulebook's order first, then Dice Chess before classical, and easy before hard.

        A scenario's `mirror` is the place of its exact colour mirror in the same list, and its
        `statements` are the places of those that cite it.
        """
        names = [(key, s.id) for key, suite in suites.items() for s in suite.scenarios]
        scenarios = [scenario for suite in suites.values() for scenario in suite.scenarios]
        first_cited = {name: place for place, name in enumerate(outline.cited)}
        ranks = [first_cited.get(name, len(first_cited)) for name in names]
        facts = ranks, [(s.digest, s.fen_as_written) for s in scenarios]
        known, plan = self._last
        if facts != known:
            plan = _plan(scenarios, ranks)
            self._last = facts, plan
        dice, classic = games["dice"].rules, games["classic"].rules
        rules = {**dice, **classic, **dice}  # a rule that both have takes Dice Chess's title
        return {
            "scenarios": [
                _entry(names[index][0], scenarios[index], outline) | {"mirror": mirror}
                for index, mirror in plan
            ],
            "statements": outline.statements,
            "suites": [{"key": key, "title": suite.title} for key, suite in suites.items()],
            "rules": [{"id": rule, "title": title} for rule, title in rules.items()],
        }


def _plan(scenarios: list[Scenario], ranks: list[int]) -> list[tuple[int, int | None]]:
    """For each place in the queue: the scenario's index, and its mirror's place."""
    order = sorted(
        enumerate(scenarios),
        key=lambda item: (ranks[item[0]], _GAMES.index(item[1].variant), _effort(item[1])),
    )
    places = {id(scenario): place for place, (_, scenario) in enumerate(order)}
    mirrors: dict[int, int] = {}
    for one, other in mirror_pairs(scenarios):
        mirrors |= {id(one): places[id(other)], id(other): places[id(one)]}
    return [(index, mirrors.get(id(scenario))) for index, scenario in order]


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


def _entry(suite: str, scenario: Scenario, outline: Outline) -> Json:
    return {
        "suite": suite,
        "id": scenario.id,
        "title": scenario.title,
        "tags": list(scenario.tags),
        "core": (suite, scenario.id) in outline.cited or suite not in outline.governed,
        "statements": outline.cited.get((suite, scenario.id), []),
        **verdicts_of(scenario),
    }
