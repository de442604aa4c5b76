from .answers import (
    Answers,
    Engine,
    EngineError,
    GivesReasons,
    OwnAnswers,
    UnsupportedError,
    check_perft_limit,
    perft_limit,
)
from .expectations import EXPECTATIONS, Answer, Expectation, expectations_of
from .field_names import (
    REVIEW_FIELDS,
    SCENARIO_FIELDS,
    SUITE_FIELDS,
    is_private,
    meant_field,
    nearest,
    sounds_like_expectation,
)
from .findings import Finding, Findings, Where
from .results import Breakdown, BreakdownKind, Difference, Kind, Result, Status
from .reviews import Review, is_in_the_future, last_words
from .scenario import Library, Scenario, Suite
from .vetting import stale_reviews, standing_reviews, why_unvetted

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
    "check_perft_limit",
    "expectations_of",
    "is_in_the_future",
    "is_private",
    "last_words",
    "meant_field",
    "nearest",
    "perft_limit",
    "sounds_like_expectation",
    "stale_reviews",
    "standing_reviews",
    "why_unvetted",
]
