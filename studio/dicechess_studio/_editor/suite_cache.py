"""Facts about the suites that the editor caches between requests."""

import operator
import secrets

from dicechess_scenarios import (
    Review,
    Scenario,
    Suite,
    SuiteError,
    check_scenario,
    scenario_from_dict,
)
from dicechess_scenarios._model import stale_reviews, standing_reviews

from .outline import Outline


class SuiteCache:
    def __init__(self) -> None:
        self._seen: tuple[list[Suite], list[object], str] = ([], [], secrets.token_hex(8))
        self._reviewed: dict[str, Scenario] = {}  # by digest
        self._fails: dict[object, bool] = {}  # by digest and game

    def version(self, suites: dict[str, Suite], problems: list[str], outline: Outline) -> str:
        """Return a token that changes whenever the suites or their rulebook do."""
        (known, known_names, version), present = self._seen, list(suites.values())
        names: list[object] = [*suites, *problems, outline]
        if names != known_names or any(map(operator.is_not, known, present)):
            version = secrets.token_hex(8)
            self._seen = present, names, version
            reviewed = (s for suite in present for s in suite.scenarios if s.reviews)
            self._reviewed |= {scenario.digest: scenario for scenario in reviewed}
        return version

    def remember_reviewed(self, scenario: Scenario) -> None:
        """Also remember what its earlier review saw, in case the new verdict is withdrawn."""
        for known in filter(None, (_reviewed_content(scenario), scenario)):
            self._reviewed[known.digest] = known

    def as_reviewed(self, scenario: Scenario) -> Scenario | None:
        """The scenario as its latest stale review saw it: from its file, or as seen earlier."""
        recorded = _reviewed_content(scenario)
        for review in reversed(unrenewed(scenario)):
            if recorded and recorded.digest == review.digest:
                return recorded
            if review.digest in self._reviewed:
                return self._reviewed[review.digest]
        return None

    def fails(self, scenario: Scenario) -> bool:
        if (key := (scenario.digest, scenario.game)) not in self._fails:
            self._fails[key] = check_scenario(scenario).status == "failed"
        return self._fails[key]


def unrenewed(scenario: Scenario) -> list[Review]:
    """The stale reviews whose authors have not reviewed the current content."""
    standing = standing_reviews(scenario)
    return [old for old in stale_reviews(scenario) if not any(r.is_by(old.by) for r in standing)]


def _reviewed_content(scenario: Scenario) -> Scenario | None:
    try:
        return scenario_from_dict(scenario.reviewed_content) if scenario.reviewed_content else None
    except SuiteError:  # it was edited by hand, and so is not what was reviewed
        return None
