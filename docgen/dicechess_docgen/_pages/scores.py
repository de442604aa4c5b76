"""How an engine did, counted by rule. A failure counts under the rule that it breaks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from dicechess_scenarios import Result
from dicechess_scenarios._reports import EngineReport

from .._cards import ReportedDiagnosis, ReportedFinding
from .._text import RULE_TITLES, catalog_tags, rule_anchor
from .listings import CatalogEntry

EVERY_RULE, BOOKKEEPING, _NO_RULE = "all", "bookkeeping", "other"
ROWS = {
    **RULE_TITLES,
    _NO_RULE: "Tagged with no rule",
    BOOKKEEPING: "Bookkeeping only",
    EVERY_RULE: "All scenarios",
}


@dataclass
class Score:
    """The scenarios of one rule, cause or symptom: a count for each status, and the failures."""

    counts: Counter[str] = field(default_factory=Counter)
    failures: list[tuple[CatalogEntry, Result]] = field(default_factory=list)
    page: str = ""  # of the failures


Topic = str | ReportedFinding  # a row of the table, a cause or a symptom
Scores = defaultdict[Topic, Score]


def score(
    report: EngineReport, diagnosis: ReportedDiagnosis, entries: Sequence[CatalogEntry]
) -> Scores:
    scores: Scores = defaultdict(Score)
    for entry in entries:
        scenario = entry.card.scenario
        tagged = RULE_TITLES.keys() & catalog_tags(scenario) or {_NO_RULE}
        result = report.result(scenario)
        if result is None or result.status != "failed":
            for row in (EVERY_RULE, *tagged):
                scores[row].counts[_status(result)] += 1
            continue
        findings = [finding for finding in diagnosis if scenario.id in finding.scenarios]
        cited = (rule_anchor(f.rule, scenario) for f in findings if not f.is_bookkeeping)
        broken = {BOOKKEEPING} if result.only_bookkeeping else set(filter(None, cited)) or tagged
        topics: list[Topic] = [EVERY_RULE, *broken, *findings]
        for topic in topics:
            scores[topic].counts["failed"] += 1
            scores[topic].failures.append((entry, result))
        for row in tagged - broken:
            scores[row].counts["bookkeeping" if result.only_bookkeeping else "elsewhere"] += 1
    scores[EVERY_RULE].failures.sort(key=lambda failure: failure[1].only_bookkeeping)
    return scores


def _status(result: Result | None) -> str:
    if result is None:
        return "absent"
    return "partly" if result.passed_in_part else result.status
