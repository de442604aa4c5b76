"""One point on which an engine differs from the rules, or a request that it broke down on."""

from dataclasses import dataclass
from typing import Self

from .._diagnosis import BREAKDOWNS, Example, Observation, Point, Sign, example_of
from .._model import EngineFailure


@dataclass(frozen=True, kw_only=True)
class Disagreement(Example):
    """An example with its sign. Those that share a sign are alike.

    Attributes:
        seen: The wrong answer, or None after a breakdown.
        stderr: The engine's last words before a breakdown.
    """

    sign: Sign
    seen: Observation | None = None
    stderr: str = ""

    @classmethod
    def at(cls, seen: Observation, point: Point, sign: Sign) -> Self:
        return cls(**vars(example_of(seen, point)), sign=sign, seen=seen)

    @classmethod
    def after(cls, breakdown: EngineFailure, dfen: str, variant: str, op: str, turn: str) -> Self:
        deed = f'The request for "{op}" failed: {breakdown.cause}.'
        sign = BREAKDOWNS[breakdown.kind]
        return cls(dfen, variant, op, turn, deed, sign=sign, stderr=breakdown.stderr)

    @property
    def is_breakdown(self) -> bool:
        return self.seen is None
