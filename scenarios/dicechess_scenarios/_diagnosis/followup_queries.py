"""Questions for a running engine, beyond those that the scenarios asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from .._faults import POSITIONS, Question, TooLargeError
from .._model import Answer, Answers, EngineError, UnsupportedError
from .hypothesis import Simulator
from .observations import Observation

MAX_BREAKDOWNS = 5
FIELDS = {"moves": "expectedMoves", "turns": "expectedTurns", "results": POSITIONS}

About = Callable[[str, str], Answers]  # from a DFEN and a variant


class NoAnswerError(Exception):
    """The engine does not answer the question, or broke down on such a question before."""


class FollowUps:
    """An op is dropped after a few breakdowns, or one hang, which costs a whole time-out."""

    def __init__(self, about: About, ignore: tuple[str, ...] = ()) -> None:
        self._about = about
        self._ignore = ignore
        self._breakdowns: Counter[str] = Counter()

    def answer(self, question: Question, op: str) -> Answer:
        if self._breakdowns[op] >= MAX_BREAKDOWNS:
            raise NoAnswerError
        try:
            return question.put_to(self._about(question.dfen, question.variant))
        except EngineError as error:
            self._breakdowns[op] += MAX_BREAKDOWNS if error.kind == "timeout" else 1
            raise NoAnswerError from None
        except UnsupportedError:
            raise NoAnswerError from None

    def observe(self, question: Question, op: str, by: Simulator) -> Observation | None:
        try:
            given = self.answer(question, op)
            right = by.predictor.answer(question, by.declared)
        except (NoAnswerError, TooLargeError):
            return None
        return Observation(question, op, right, given, self._ignore)
