"""The rules page, which is the folder's rulebook or else ours, and its copy for each engine."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial

from dicechess_scenarios import Library, bundled_dir
from dicechess_scenarios._base import decode
from dicechess_scenarios._model import Passage, Rulebook, Statement
from dicechess_scenarios._reports import EngineReport
from dicechess_scenarios._rulebook import RULEBOOK_NAME
from dicechess_scenarios._suites import rulebook_to_show

from .._text import RULE_TITLES
from .citations import Evidence, EvidenceFinder
from .files import Pages
from .listings import Listing
from .rulebook import FileLinks, RulebookHtml, render_rulebooks
from .templates import macro

_LINKED_ANCHORS = (*RULE_TITLES, "classic", "sources")  # other pages link to these


def rulebooks_of(library: Library) -> list[Rulebook]:
    """The rulebooks that the rules page shows: the bundled one if the library has none."""
    first = rulebook_to_show(library) if library.rulebook else _bundled_rulebook()
    return [first, *library.rulebooks[1:]]


def is_bundled_text(text: str) -> bool:
    """Loading the bundled rulebook to find out would load all of its suites."""
    file = bundled_dir() / RULEBOOK_NAME
    return file.is_file() and text == decode(file.read_bytes(), file)


@cache
def _bundled_rulebook() -> Rulebook:
    return rulebook_to_show(Library())


class RulesPages:
    """Adds the rulebook's pages, with every board that they cite."""

    def __init__(
        self, pages: Pages, rulebooks: list[Rulebook], finder: EvidenceFinder, link_to: FileLinks
    ) -> None:
        self._pages, self.rulebooks, self._finder = pages, rulebooks, finder
        self._render = partial(render_rulebooks, rulebooks, link_to)
        passages = (passage for book in rulebooks for passage in book.passages)
        cited = (evidence.card for passage in passages for evidence in self.evidence_for(passage))
        pages.add_diagrams(card.diagram for card in cited if card)

    def evidence_for(self, passage: Passage) -> list[Evidence]:
        return [self._finder.find(c.name, c.suite, c.scenario) for c in passage.citations]

    def add(self, tags: Mapping[str, Listing], **context: object) -> RulebookHtml:
        """Add the rules page. A section whose anchor is a rule's id links to that rule's tag."""

        def more_boards(anchor: str) -> str:
            is_tagged = anchor in RULE_TITLES and anchor in tags
            return macro("parts.jinja", "more_boards", tags[anchor]) if is_tagged else ""

        html = self._render(self.evidence_for, after_heading=more_boards)
        self._pages.files.update(html.pictures)
        games = {e.card.game for _, shown in html.statements for e in shown.evidence if e.card}
        absent = [anchor for anchor in _LINKED_ANCHORS if anchor not in html.anchors]
        self._pages.add(
            "rules.md", "rulebook.md.jinja", rules=html, absent=absent, games=games, **context
        )
        return html

    def add_for_engine(
        self, path: str, name: str, report: EngineReport, failures: list[Evidence]
    ) -> Counter[str]:
        """Add a copy that is marked for one engine, and count its statements by status."""
        statements = (statement for book in self.rulebooks for statement in book.statements)
        marks = _EngineMarks(report, failures, {statement.text for statement in statements})

        def evidence_for(statement: Passage) -> list[Evidence]:
            assert isinstance(statement, Statement)  # this copy has no figures
            return marks.of(statement, self.evidence_for(statement))

        html = self._render(evidence_for, root="../", engine=name)
        counts: Counter[str] = Counter(shown.status for _, shown in html.statements)
        self._pages.add(
            path, "engine-rules.md.jinja", rules=html, name=name, report=report, counts=counts
        )
        return counts


class _EngineMarks:
    """One fault fails scenarios of many rules, so the report's word on what is broken counts."""

    def __init__(self, report: EngineReport, failures: list[Evidence], texts: set[str]) -> None:
        self._report = report
        self._failures = {failure.card: failure for failure in failures if failure.card}
        self._blamed: dict[str, list[Evidence]] = defaultdict(list)
        for card, failure in self._failures.items():
            for text in texts.intersection(report.broken_statements(card.scenario)):
                self._blamed[text].append(failure)
        self._is_placed = {failure.card for own in self._blamed.values() for failure in own}

    def of(self, statement: Statement, cited: list[Evidence]) -> list[Evidence]:
        """The cited scenarios. If only another one shows that the statement is broken, that too."""
        blamed = self._blamed[statement.text]
        marked = [self._marked(evidence, blamed) for evidence in cited]
        return marked if any(e.status == "failed" for e in marked) else marked + blamed[:1]

    def _marked(self, evidence: Evidence, blamed: list[Evidence]) -> Evidence:
        if evidence.card is None:
            return evidence
        if failure := self._failures.get(evidence.card):
            is_excused = failure.card in self._is_placed and failure not in blamed
            return replace(failure, status="excused") if is_excused else failure
        result = self._report.result(evidence.card.scenario)
        return replace(evidence, status=result.status if result else "skipped")
