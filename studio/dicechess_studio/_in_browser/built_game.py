"""A folder's game on a static site. The build derives the answers, so a browser need not."""

import json
from dataclasses import astuple

from dicechess_scenarios import Library, Scenario, Suite
from dicechess_scenarios._house_rules import HouseRules, games_of
from dicechess_scenarios._model import Derivation
from dicechess_scenarios._suites import scenario_in, suite_under
from dicechess_scenarios._variants import Variant


def game_text(library: Library) -> str:
    """What `BuiltGame` reads."""
    scenarios = (scenario for suite in library.suites for scenario in suite.scenarios)
    derived = {_key(scenario): scenario.derivation for scenario in scenarios if scenario.derivation}
    rules = library.house_rules and astuple(library.house_rules)
    return json.dumps({"rules": rules, "derived": derived})


class BuiltGame:
    def __init__(self, text: str | None) -> None:
        data = json.loads(text or "{}")
        fields = [tuple(v) if isinstance(v, list) else v for v in data.get("rules") or ()]
        self.rules = HouseRules(*fields) if fields else None  # type: ignore[arg-type]
        self._derived = data.get("derived", {})

    def suite(self, suite: Suite) -> Suite:
        return suite_under(self.rules, suite, self._derivation) if self.rules else suite

    def scenario(self, scenario: Scenario) -> Scenario:
        return scenario_in(games_of(self.rules), scenario, self._derivation)

    def _derivation(self, game: Variant, scenario: Scenario) -> Derivation | None:
        found = scenario.answer_source != "person" and self._derived.get(_key(scenario))
        return Derivation(*found) if found else None


def _key(scenario: Scenario) -> str:
    return f"{scenario.stored_digest} {scenario.fen_as_written} {scenario.id}"
