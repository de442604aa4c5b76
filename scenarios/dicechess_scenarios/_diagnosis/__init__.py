"""Finds the known faults that explain an engine's wrong answers.

1. `observations` pairs each answer with the right one, and `answer_diff` lists their mismatches.
2. `fitting` searches for the faults with which the plain rules give the engine's answers, and
   `acceptance` drops those with too little evidence. `fault_model` repeats both, adding the
   answers to the questions that `probing` chooses.
3. `grouping` puts each failure under its faults, or else under one of its `symptoms`.

A wrong perft count needs no known fault: `descent` follows it to a move, `shrinking` removes the
pieces that do not matter, and `tracing` does both for a check.
"""

from .contradictions import find_contradictions
from .counterexamples import Counterexample, Disagreement, example_of
from .descent import Descent
from .diagnosis import diagnose
from .fault_model import FaultModel, Progress
from .followup_queries import FollowUps
from .grouping import Case, Grouping, GroupKey, first_example
from .hypothesis import Simulator
from .impossible import impossible_lines
from .observations import FIELDS, OPS, Observation
from .probing import Prober
from .results import Cause, Diagnosis, SymptomGroup
from .shrinking import shrink
from .symptoms import FAILURE_SYMPTOMS, Symptom, symptoms_at
from .tracing import trace_count, with_trace

__all__ = [
    "FAILURE_SYMPTOMS",
    "FIELDS",
    "OPS",
    "Case",
    "Cause",
    "Counterexample",
    "Descent",
    "Diagnosis",
    "Disagreement",
    "FaultModel",
    "FollowUps",
    "GroupKey",
    "Grouping",
    "Observation",
    "Prober",
    "Progress",
    "Simulator",
    "Symptom",
    "SymptomGroup",
    "diagnose",
    "example_of",
    "find_contradictions",
    "first_example",
    "impossible_lines",
    "shrink",
    "symptoms_at",
    "trace_count",
    "with_trace",
]
