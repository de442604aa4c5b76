"""From an engine's wrong answers to the known faults that explain them."""

from .answer_diff import Mismatch
from .causes import cause_of, clarity, lacking, mismatch_of, unexplained_symptoms
from .contradictions import contradictions
from .counterexamples import Counterexample, example_of
from .diagnosis import diagnose
from .fault_model import FaultModel, Progress
from .followup_queries import FIELDS, FollowUps
from .grouping import by_symptom
from .hypothesis import Hypothesis, Simulator
from .observations import OPS, Observation
from .probing import Prober
from .results import Cause, Diagnosis, SymptomGroup, summary
from .symptoms import FAILURE_SYMPTOMS, Symptom, symptoms_at

__all__ = [
    "FAILURE_SYMPTOMS",
    "FIELDS",
    "OPS",
    "Cause",
    "Counterexample",
    "Diagnosis",
    "FaultModel",
    "FollowUps",
    "Hypothesis",
    "Mismatch",
    "Observation",
    "Prober",
    "Progress",
    "Simulator",
    "Symptom",
    "SymptomGroup",
    "by_symptom",
    "cause_of",
    "clarity",
    "contradictions",
    "diagnose",
    "example_of",
    "lacking",
    "mismatch_of",
    "summary",
    "symptoms_at",
    "unexplained_symptoms",
]
