"""One mismatch on which an engine differs from the rules, or a request that it broke down on."""

from dataclasses import dataclass
from typing import Self

from .._diagnosis import (
    FAILURE_SYMPTOMS,
    Counterexample,
    Mismatch,
    Observation,
    Symptom,
    example_of,
)
from .._model import EngineFailure


@dataclass(frozen=True, kw_only=True)
class Disagreement(Counterexample):
    """An example with its symptom. Those that share a symptom are alike.

    Attributes:
        seen: The wrong answer, or None after a breakdown.
        stderr: The engine's last words before a breakdown.
    """

    symptom: Symptom
    seen: Observation | None = None
    stderr: str = ""

    @classmethod
    def at(cls, seen: Observation, mismatch: Mismatch, symptom: Symptom) -> Self:
        return cls(**vars(example_of(seen, mismatch)), symptom=symptom, seen=seen)

    @classmethod
    def after(cls, breakdown: EngineFailure, dfen: str, variant: str, op: str, turn: str) -> Self:
        observed = f'The request for "{op}" failed: {breakdown.cause}.'
        symptom = FAILURE_SYMPTOMS[breakdown.kind]
        return cls(dfen, variant, op, turn, observed, symptom=symptom, stderr=breakdown.stderr)

    @property
    def is_breakdown(self) -> bool:
        return self.seen is None
