from .answers import (
    Answers,
    Engine,
    EngineError,
    GivesReasons,
    OwnAnswers,
    PlaysClassic,
    UnsupportedError,
)
from .field_names import (
    EXPECTATIONS,
    REVIEW_FIELDS,
    SCENARIO_FIELDS,
    SUITE_FIELDS,
    meant_field,
    nearest,
)
from .findings import Finding, Findings, Where
from .results import Breakdown, Difference, Kind, Result, Status
from .scenario import Library, Review, Scenario, Suite
from .vetting import why_unvetted

__all__ = [
    "EXPECTATIONS",
    "REVIEW_FIELDS",
    "SCENARIO_FIELDS",
    "SUITE_FIELDS",
    "Answers",
    "Breakdown",
    "Difference",
    "Engine",
    "EngineError",
    "Finding",
    "Findings",
    "GivesReasons",
    "Kind",
    "Library",
    "OwnAnswers",
    "PlaysClassic",
    "Result",
    "Review",
    "Scenario",
    "Status",
    "Suite",
    "UnsupportedError",
    "Where",
    "meant_field",
    "nearest",
    "why_unvetted",
]
