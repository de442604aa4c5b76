from .answers import (
    Answers,
    BuiltinAnswers,
    Engine,
    EngineError,
    GivesReasons,
    UnsupportedError,
    check_perft_limit,
    perft_limit,
)
from .expectations import EXPECTATIONS, Answer, Expectation, expectations_of
from .field_names import (
    REVIEW_FIELDS,
    SCENARIO_FIELDS,
    SUITE_FIELDS,
    intended_field,
    is_private,
    nearest,
    sounds_like_expectation,
)
from .results import Difference, DifferenceKind, EngineFailure, EngineFailureKind, Result, Status
from .reviews import Review, is_future_dated, latest_verdicts
from .scenario import Library, Scenario, Suite
from .validation import FieldError, JsonPath, ValidationLog
from .vetting import stale_reviews, standing_reviews, why_unvetted

__all__ = [
    "EXPECTATIONS",
    "REVIEW_FIELDS",
    "SCENARIO_FIELDS",
    "SUITE_FIELDS",
    "Answer",
    "Answers",
    "BuiltinAnswers",
    "Difference",
    "DifferenceKind",
    "Engine",
    "EngineError",
    "EngineFailure",
    "EngineFailureKind",
    "Expectation",
    "FieldError",
    "GivesReasons",
    "JsonPath",
    "Library",
    "Result",
    "Review",
    "Scenario",
    "Status",
    "Suite",
    "UnsupportedError",
    "ValidationLog",
    "check_perft_limit",
    "expectations_of",
    "intended_field",
    "is_future_dated",
    "is_private",
    "latest_verdicts",
    "nearest",
    "perft_limit",
    "sounds_like_expectation",
    "stale_reviews",
    "standing_reviews",
    "why_unvetted",
]
