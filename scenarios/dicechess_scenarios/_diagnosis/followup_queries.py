"""Questions that the diagnosis asks a running engine, beyond those in the scenarios."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from .._faults import Question, TooLargeError
from .._house_rules import HouseRules, games_of
from .._model import EngineError, UnsupportedError
from .hypothesis import Simulator
from .observations import Observation

if TYPE_CHECKING:
    from .._protocol import EngineClient, RemoteAnswers


class FollowUps:
    """Asks optional questions. Each method returns None if the engine declines or fails."""

    def __init__(
        self, client: EngineClient, simulator: Simulator, rules: HouseRules | None
    ) -> None:
        self._client = client
        self._simulator = simulator
        self._ignore = rules.ignore if rules else ()
        self._rules = rules

    def observe(self, question: Question, op: str) -> Observation | None:
        """The engine's answer beside the right one, unless that is too slow to work out."""
        with suppress(EngineError, UnsupportedError, TooLargeError):
            given = question.put_to(self._about(question.dfen, question.variant))
            right = self._simulator.predictor.answer(question, self._simulator.declared)
            return Observation(question, op, right, given, self._ignore, self._rules)
        return None

    def plays(self, dfen: str, variant: str, turn: str) -> bool | None:
        """Whether the engine's ``apply`` accepts the turn."""
        with suppress(EngineError, UnsupportedError):
            return self._about(dfen, variant).apply(turn) is not None
        return None

    def _about(self, dfen: str, variant: str) -> RemoteAnswers:
        if why := games_of(self._rules)[variant].why_left_out(dfen):
            raise UnsupportedError(why)
        return self._client.about(dfen, variant, optional=True)
