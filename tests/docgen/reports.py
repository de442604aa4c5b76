"""Reports for the catalog's tests, made by checking engines that have known faults."""

import json

from dicechess_scenarios._checking.check import check_against
from dicechess_scenarios._diagnosis.diagnosis import diagnose
from dicechess_scenarios._reports.diagnosis import diagnosis_data
from tests.scenarios.faults.bundled import faulty_engine

LATE_CAPTURE = {
    "id": "late-capture",
    "title": "En passant after a knight move",
    "tags": ["en-passant", "micro-moves"],
    "fen": "4k3/8/8/1pP5/8/8/8/4K1N1 w - b6 0 5 PN",
    "legalTurns": ["g1f3 c5b6", "g1f3 c5c6", "c5b6 g1f3"],
}
FIRST_MOVE_ONLY = "en-passant-first-move-only"


def write_report(path, library, *faults, name=None, **overrides):
    """`overrides` replace fields of every entry."""
    engine = faulty_engine(*faults)
    results = [check_against(engine, s) for suite in library.suites for s in suite.scenarios]
    diagnosis = diagnose(results)
    report = {
        "name": name,
        "diagnosis": diagnosis and diagnosis_data(diagnosis),
        "scenarios": [result.to_dict() | overrides for result in results],
    }
    path.write_text(json.dumps(report), encoding="utf-8")
    return path
