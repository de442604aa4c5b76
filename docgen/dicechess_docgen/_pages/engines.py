"""The pages on engines, from the reports of `dicechess check`: causes first, then counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from os import PathLike

from dicechess_scenarios._reports import EngineReport, ReportError, read_report

from .._cards import ReportedDiagnosis, ReportedFinding, draw_failure, read_diagnosis
from .._errors import BuildError
from .._text import RULE_TITLES, fingerprint, printable
from .citations import Evidence
from .files import Pages
from .listings import CatalogEntry, Listing
from .pagination import paginate
from .rules import RulesPages
from .scores import EVERY_RULE, ROWS, Scores, Topic, score
from .templates import render

_ENGINES_PER_PAGE = 6
_DIAGNOSES_PER_PAGE = 60_000  # bytes, which leaves room for the table
_FAILURES_PER_PAGE = 30
_MAX_CONTRADICTIONS = 2
_MAX_DRAWN = 12  # causes and symptoms of one engine
_MAX_NAMED = 24


@dataclass(frozen=True)
class _Engine:
    number: int
    name: str
    report: EngineReport
    diagnosis: ReportedDiagnosis
    scores: Scores
    unmatched: int  # results for scenarios that are not in the catalog, or have changed since
    statements: Counter[str] = field(default_factory=Counter)  # by status


def read_reports(paths: Iterable[str | PathLike[str]]) -> list[EngineReport]:
    try:
        return [read_report(path) for path in paths]
    except ReportError as error:
        raise BuildError(str(error)) from error


def add_engine_pages(
    pages: Pages,
    entries: Sequence[CatalogEntry],
    reports: Sequence[EngineReport],
    rules: RulesPages,
) -> None:
    names: Counter[str] = Counter()
    engines = []
    for number, report in enumerate(reports, 1):
        name = printable(report.name, 80)
        names[name] += 1
        name += f" ({names[name]})" if names[name] > 1 else ""
        diagnosis = read_diagnosis(report.diagnosis_data)
        unmatched = report.unmatched(entry.card.scenario for entry in entries)
        scores = score(report, diagnosis, entries)
        engines.append(_Engine(number, name, report, diagnosis, scores, unmatched))
        failures = _add_failures(pages, engines[-1])
        path = f"engines/{number}-rules.md"
        engines[-1].statements.update(rules.add_for_engine(path, name, report, failures))
    titles = ROWS | pages.rule_titles
    rows = {
        row: title for row, title in titles.items() if any(e.scores[row].counts for e in engines)
    }
    sections = [_section(pages, engine) for engine in engines]
    comparisons = [
        render(
            "engines.html.jinja",
            engines=engines[group.start : group.stop],
            sections=sections[group.start : group.stop],
            rows=rows,
        )
        for group in paginate(sections, _ENGINES_PER_PAGE, _DIAGNOSES_PER_PAGE)
    ]
    note = "How each engine did on this catalog, according to its report from dicechess check."
    listing = Listing("engines/index", "Engines compared", note)
    pages.add_series(listing, "report.md.jinja", comparisons, 1, layout="report")


def _section(pages: Pages, engine: _Engine) -> str:
    """What is wrong with one engine, in the order of its report."""
    contradictions = engine.diagnosis.contradictions[:_MAX_CONTRADICTIONS]
    named = list(engine.diagnosis)[:_MAX_NAMED]
    drawn = [finding.example for finding in named[:_MAX_DRAWN] if finding.example]
    pages.add_diagrams(d for example in contradictions + drawn for d in example.diagrams)
    return render(
        "diagnosis.html.jinja",
        RULE_TITLES=pages.rule_titles,
        engine=engine,
        contradictions=contradictions,
        named=named,
        drawn=drawn,
        studio=pages.studio,
    )


def _add_failures(pages: Pages, engine: _Engine) -> list[Evidence]:
    """A series of pages for each rule, cause and symptom that has failures.

    Returns each failure, with its address.
    """
    cards, found = {}, {}
    drawn = {entry: draw_failure(result) for entry, result in engine.scores[EVERY_RULE].failures}
    pages.add_diagrams(diagram for failure in drawn.values() for diagram in failure.diagrams)
    for entry, failure in drawn.items():
        cards[entry.permalink] = render(
            "failure.html.jinja",
            RULE_TITLES=pages.rule_titles,
            entry=entry,
            anchor=fingerprint(entry.permalink),
            failure=failure,
            report=engine.report,
            studio=pages.studio,
        )
    places: dict[Topic, str] = {row: row for row in ROWS}
    places |= {f: f"finding-{n}" for n, f in enumerate(list(engine.diagnosis)[:_MAX_NAMED], 1)}
    for key, place in places.items():
        if failures := engine.scores[key].failures:
            listing = _listing(engine, key, f"engines/{engine.number}-{place}")
            engine.scores[key].page = listing.page()
            shown_on = pages.add_series(
                listing,
                "failures.md.jinja",
                [cards[entry.permalink] for entry, _ in failures],
                _FAILURES_PER_PAGE,
                layout="cards",
                count=len(failures),
                report=engine.report,
                is_all=key == EVERY_RULE,
            )
            for (entry, _), page in zip(failures, shown_on, strict=True):
                url = f"{page}#{fingerprint(entry.permalink)}"
                found[entry] = Evidence(entry.card.scenario.id, "failed", entry.card, url)
    return list(found.values())


def _listing(engine: _Engine, key: Topic, stem: str) -> Listing:
    title = f"Where {engine.name} fails"
    rule, about = (key.rule, key.text) if isinstance(key, ReportedFinding) else (key, ROWS[key])
    title += "" if key == EVERY_RULE else f": {about}"
    return Listing(stem, title, rule=rule if rule in RULE_TITLES else None)
