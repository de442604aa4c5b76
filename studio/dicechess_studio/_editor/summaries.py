"""What searches by position need of each scenario. A static site has it without reading a suite."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from dicechess_scenarios import Scenario, Suite


class Summary(NamedTuple):
    """`dfen` is as the engine writes it, and so has every field."""

    suite: str
    id: str
    title: str
    variant: str
    dfen: str
    tags: Sequence[str]


def summary_of(key: str, scenario: Scenario) -> Summary:
    return Summary(key, scenario.id, scenario.title, scenario.variant, scenario.dfen, scenario.tags)


def summaries_of(suites: Mapping[str, Suite]) -> Iterator[Summary]:
    return (summary_of(key, each) for key, suite in suites.items() for each in suite.scenarios)
