"""What the editor remembers of the suites between two requests."""

import operator
import secrets

from dicechess_scenarios import Scenario, Suite, SuiteError, check_scenario, scenario_from_dict
from dicechess_scenarios._model import stale_reviews


class Memory:
    def __init__(self) -> None:
        self._seen: tuple[list[Suite], list[str], str] = ([], [], secrets.token_hex(8))
        self._reviewed: dict[str, Scenario] = {}  # by digest
        self._fails: dict[str, bool] = {}

    def version(self, suites: dict[str, Suite], problems: list[str]) -> str:
        """A name that changes whenever the suites do."""
        (known, known_names, version), present = self._seen, list(suites.values())
        names = [*suites, *problems]
        if names != known_names or any(map(operator.is_not, known, present)):
            version = secrets.token_hex(8)
            self._seen = present, names, version
            reviewed = (s for suite in present for s in suite.scenarios if s.reviews)
            self._reviewed |= {scenario.digest: scenario for scenario in reviewed}
        return version

    def note_reviewed(self, scenario: Scenario) -> None:
        self._reviewed[scenario.digest] = scenario

    def as_reviewed(self, scenario: Scenario) -> Scenario | None:
        """The scenario as a stale review saw it: from its file, or else as it was seen earlier."""
        candidates = [self._reviewed.get(review.digest) for review in stale_reviews(scenario)]
        digests = {review.digest for review in stale_reviews(scenario)}
        candidates = [_recorded(scenario), *reversed(candidates)]
        return next((found for found in candidates if found and found.digest in digests), None)

    def fails(self, scenario: Scenario) -> bool:
        if scenario.digest not in self._fails:
            self._fails[scenario.digest] = check_scenario(scenario).status == "failed"
        return self._fails[scenario.digest]


def _recorded(scenario: Scenario) -> Scenario | None:
    try:
        return scenario_from_dict(scenario.reviewed_content) if scenario.reviewed_content else None
    except SuiteError:  # it was edited by hand, and so is not what was reviewed
        return None
