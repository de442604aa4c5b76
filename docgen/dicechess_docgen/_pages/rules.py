"""The rules page, which is the folder's rulebook or else ours, and its copy for each engine."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from dicechess_scenarios import Library
from dicechess_scenarios._model import Citation, Rulebook
from dicechess_scenarios._reports import EngineReport
from dicechess_scenarios._suites import rulebook_to_show

from .._text import RULE_TITLES
from .citations import Evidence, EvidenceFinder, Status
from .files import Pages
from .listings import Listing
from .rulebook import RulebookHtml, render_rulebooks
from .templates import macro

_LINKED_ANCHORS = (*RULE_TITLES, "classic", "sources")  # other pages link to these


def rulebooks_of(library: Library) -> list[Rulebook]:
    """The rulebooks that the rules page shows: the bundled one if the library has none."""
    first = rulebook_to_show(library) if library.rulebook else bundled_rulebook()
    return [first, *library.rulebooks[1:]]


@cache
def bundled_rulebook() -> Rulebook:
    return rulebook_to_show(Library())


class RulesPages:
    """Adds the rulebook's pages, with every board that they cite."""

    def __init__(self, pages: Pages, rulebooks: list[Rulebook], finder: EvidenceFinder) -> None:
        self._pages, self.rulebooks, self._finder = pages, rulebooks, finder

    def evidence_for(self, citation: Citation, statement: str = "") -> Evidence:
        evidence = self._finder.find(citation.name, citation.suite, citation.scenario)
        if evidence.card:
            self._pages.add_diagrams([evidence.card.diagram])
        return evidence

    def add(self, tags: Mapping[str, Listing], **context: object) -> RulebookHtml:
        """Add the rules page. A section whose anchor is a rule's id links to that rule's tag."""

        def more_boards(anchor: str) -> str:
            is_tagged = anchor in RULE_TITLES and anchor in tags
            return macro("parts.jinja", "more_boards", tags[anchor]) if is_tagged else ""

        html = render_rulebooks(self.rulebooks, self.evidence_for, after_heading=more_boards)
        self._pages.files.update(html.pictures)
        games = {e.card.game for _, shown in html.statements for e in shown.evidence if e.card}
        absent = [anchor for anchor in _LINKED_ANCHORS if anchor not in html.anchors]
        self._pages.add(
            "rules.md", "rulebook.md.jinja", rules=html, absent=absent, games=games, **context
        )
        return html

    def add_for_engine(
        self, path: str, name: str, report: EngineReport, failure_url: Callable[[str], str | None]
    ) -> Counter[str]:
        """Add a copy that is marked for one engine, and count its statements by status."""

        def evidence_for(citation: Citation, statement: str) -> Evidence:
            evidence = self.evidence_for(citation)
            if evidence.card is None:
                return evidence
            result = report.result(evidence.card.scenario)
            url = failure_url(evidence.url) or evidence.url
            status: Status = result.status if result else "skipped"
            # A wrong clock fails scenarios of every rule, and breaks only the rule about clocks.
            blamed = report.broken_statements(evidence.card.scenario)
            if result and result.only_bookkeeping and blamed and statement not in blamed:
                status = "bookkeeping"
            return replace(evidence, status=status, url=url)

        html = render_rulebooks(self.rulebooks, evidence_for, root="../", engine=name)
        counts: Counter[str] = Counter(shown.status for _, shown in html.statements)
        self._pages.add(
            path, "engine-rules.md.jinja", rules=html, name=name, report=report, counts=counts
        )
        return counts
