"""The pages that compare engines by rule, from the reports of `dicechess check`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from os import PathLike

from dicechess_scenarios import Result
from dicechess_scenarios._reports import EngineReport, ReportError, read_report

from .._cards import draw_failure
from .._errors import BuildError
from .._text import RULE_TITLES, filed_tags, printable
from .files import Pages
from .listings import Entry, Listing
from .templates import render

_ENGINES_A_PAGE = 6
_FAILURES_A_PAGE = 30
_EVERY_RULE, _NO_RULE = "all", "other"
_ROWS = {**RULE_TITLES, _NO_RULE: "Tagged with no rule", _EVERY_RULE: "All scenarios"}


@dataclass
class _Score:
    """How one engine did on the scenarios that show one rule."""

    counts: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)  # their cards
    page: str = ""


@dataclass(frozen=True)
class _Engine:
    name: str
    diagnosis: str | None
    rules: tuple[str, ...]  # those that the diagnosis names
    scores: dict[str, _Score]
    strays: int  # results for scenarios that are not in the catalog, or have changed since


def read_reports(paths: Iterable[str | PathLike[str]]) -> list[EngineReport]:
    try:
        return [read_report(path) for path in paths]
    except ReportError as error:
        raise BuildError(str(error)) from error


def add_engine_pages(
    pages: Pages, entries: Sequence[Entry], reports: Sequence[EngineReport]
) -> None:
    names: Counter[str] = Counter()
    engines = []
    for number, report in enumerate(reports, 1):
        name = printable(report.name, 80)
        names[name] += 1
        name += f" ({names[name]})" if names[name] > 1 else ""
        engines.append(_score(pages, name, report, entries))
        _add_failures(pages, engines[-1], number)
    rows = {rule: title for rule, title in _ROWS.items() if engines[0].scores[rule].counts}
    tables = [
        render("engines.html.jinja", engines=engines[at : at + _ENGINES_A_PAGE], rows=rows)
        for at in range(0, len(engines), _ENGINES_A_PAGE)
    ]
    note = "How each engine did on this catalog, according to its report from dicechess check."
    listing = Listing("engines/index", "Engines compared", note)
    pages.add_series(listing, "report.md.jinja", tables, 1, layout="report")


def _score(pages: Pages, name: str, report: EngineReport, entries: Sequence[Entry]) -> _Engine:
    scores = {rule: _Score() for rule in _ROWS}
    for entry in entries:
        scenario = entry.card.scenario
        found = report.result(scenario)
        failed = []
        if found and found.status == "failed":
            failed = [_failure(pages, entry, found, report.is_known(scenario))]
        for rule in (_EVERY_RULE, *(RULE_TITLES.keys() & filed_tags(scenario) or [_NO_RULE])):
            scores[rule].counts[_standing(found)] += 1
            scores[rule].failures += failed
    strays = report.strays(entry.card.scenario for entry in entries)
    return _Engine(name, report.diagnosis, report.rules, scores, strays)


def _standing(found: Result | None) -> str:
    if found is None:
        return "absent"
    return "partly" if found.passed_in_part else found.status


def _failure(pages: Pages, entry: Entry, found: Result, known: bool) -> str:
    failure = draw_failure(found)
    pages.add_diagrams(failure.diagrams)
    return render("failure.html.jinja", entry=entry, failure=failure, known=known)


def _add_failures(pages: Pages, engine: _Engine, number: int) -> None:
    for rule, score in engine.scores.items():
        if score.failures:
            title = f"Where {engine.name} fails"
            title += "" if rule == _EVERY_RULE else f": {_ROWS[rule]}"
            listing = Listing(
                f"engines/{number}-{rule}", title, rule=rule if rule in RULE_TITLES else None
            )
            score.page = listing.page()
            pages.add_series(
                listing,
                "failures.md.jinja",
                score.failures,
                _FAILURES_A_PAGE,
                layout="cards",
                count=len(score.failures),
                diagnosis=engine.diagnosis if rule == _EVERY_RULE else None,
                rules=engine.rules,
            )
