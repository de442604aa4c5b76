"""What the review queue needs of a rulebook, with each scenario known by its suite's key."""

from dataclasses import dataclass, field

from dicechess_scenarios import Library, Suite
from dicechess_scenarios._model import Statement

from .requests import Json


@dataclass(frozen=True)
class Outline:
    """Scenarios are named by suite key and id.

    Attributes:
        statements: In reading order. Each `needs` so many vetted scenarios to be vetted itself.
        cited: For each scenario that the rulebook cites, in its order, its statements' places.
        governed: The keys of the suites that have a rulebook. The others are all core.
    """

    statements: list[Json] = field(default_factory=list)
    cited: dict[tuple[str, str], list[int]] = field(default_factory=dict)
    governed: frozenset[str] = frozenset()


def outline_of(library: Library, suites: dict[str, Suite]) -> Outline:
    keys = {suite.path: key for key, suite in suites.items()}
    statements: list[Json] = []
    cited: dict[tuple[str, str], list[int]] = {}
    for passage in (passage for book in library.rulebooks for passage in book.passages):
        names = dict.fromkeys(
            (keys[citation.suite.path], citation.scenario.id)
            for citation in passage.citations
            if citation.suite and citation.scenario and citation.suite.path in keys
        )
        places = []
        if names and isinstance(passage, Statement):
            places = [len(statements)]
            needs = len(names) + len(passage.citations) - len(passage.scenarios)
            statements.append(
                {"text": passage.text, "section": passage.section.title, "needs": needs}
            )
        for name in names:
            cited.setdefault(name, []).extend(places)
    paths = (suite.path for book in library.rulebooks for suite in book.suites)
    return Outline(statements, cited, frozenset(keys[path] for path in paths if path in keys))
