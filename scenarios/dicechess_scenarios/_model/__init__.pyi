from .answers import Answers, Engine, EngineError, GivesReasons, OwnAnswers, UnsupportedError
from .expectations import EXPECTATIONS, Answer, Expectation, expectations_of
from .field_names import REVIEW_FIELDS, SCENARIO_FIELDS, SUITE_FIELDS, meant_field, nearest
from .findings import Finding, Findings, Where
from .results import Breakdown, BreakdownKind, Difference, Kind, Result, Status
from .scenario import Library, Review, Scenario, Suite
from .vetting import why_unvetted

__all__ = [
    "EXPECTATIONS",
    "REVIEW_FIELDS",
    "SCENARIO_FIELDS",
    "SUITE_FIELDS",
    "Answer",
    "Answers",
    "Breakdown",
    "BreakdownKind",
    "Difference",
    "Engine",
    "EngineError",
    "Expectation",
    "Finding",
    "Findings",
    "GivesReasons",
    "Kind",
    "Library",
    "OwnAnswers",
    "Result",
    "Review",
    "Scenario",
    "Status",
    "Suite",
    "UnsupportedError",
    "Where",
    "expectations_of",
    "meant_field",
    "nearest",
    "why_unvetted",
]
