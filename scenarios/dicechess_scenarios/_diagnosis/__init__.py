"""From an engine's wrong answers to the known faults that explain them."""

from .causes import cause_of, clarity, lacking, point_of, unexplained_signs
from .consistency import contradictions
from .diagnosis import diagnose
from .examples import Example, example_of
from .explanation import Explanation, Progress
from .findings import Cause, Diagnosis, Symptom, summary
from .gaps import Point
from .hypothesis import Claim, Forecaster
from .interview import FIELDS, Interview
from .observations import OPS, Observation
from .probing import Prober
from .signs import BREAKDOWNS, Sign, signs_at
from .symptoms import by_symptom

__all__ = [
    "BREAKDOWNS",
    "FIELDS",
    "OPS",
    "Cause",
    "Claim",
    "Diagnosis",
    "Example",
    "Explanation",
    "Forecaster",
    "Interview",
    "Observation",
    "Point",
    "Prober",
    "Progress",
    "Sign",
    "Symptom",
    "by_symptom",
    "cause_of",
    "clarity",
    "contradictions",
    "diagnose",
    "example_of",
    "lacking",
    "point_of",
    "signs_at",
    "summary",
    "unexplained_signs",
]
