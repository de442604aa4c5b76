"""Compares an engine's moves, turns and results at one position with the referee's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from .._checking import OnlyKingCaptureError, takes_king
from .._diagnosis import (
    FAILURE_SYMPTOMS,
    FIELDS,
    OPS,
    Counterexample,
    Disagreement,
    Observation,
    example_of,
    symptoms_at,
)
from .._faults import Question
from .._house_rules import HouseRules
from .._model import Answer, BuiltinAnswers, DeclinedError, EngineError, UnsupportedError
from .._protocol import EngineClient
from .._variants import VARIANTS
from .sampling import TurnSampler, near_misses

MAX_COMPARED_TURNS = 1_200  # longer lists are slow and rarely show anything new
MAX_DERIVED_TURNS = 300  # under house rules, whose referee is a thousand times slower
MAX_STEPS = 5_000  # of that referee for one answer, since a hunt asks for thousands
MAX_HOUSE_TURNS = 2  # applied at one position, of the turns that only the house rules allow

_ILLEGAL_TURN = ("4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P", "a2a5")


@dataclass
class Comparer:
    """Compares one engine with the rules. The client's log tells it which ops to use."""

    client: EngineClient
    variant: str
    rules: HouseRules
    sampler: TurnSampler = field(default_factory=TurnSampler)
    ops = OPS

    def at(self, dfen: str) -> "Comparison":
        return Comparison(self, dfen)

    def has_answered(self, op: str) -> bool:
        return bool(self.client.log.count(self.variant, op, "answered"))

    def is_worth_asking(self, op: str) -> bool:
        if op == "results" and (self.has_answered("turns") or self.has_answered("apply")):
            return False  # it would repeat what they say
        return self.client.is_worth_asking(self.variant, op)

    @property
    def needs_near_misses(self) -> bool:
        """Without a list of turns, only the refusals of `apply` show which turns are legal."""
        declined = self.client.log.count(self.variant, "turns", "declined")
        return bool(declined) and not self.has_answered("turns") and self._refuses_illegal_turns

    @cached_property
    def _refuses_illegal_turns(self) -> bool:
        dfen, turn = _ILLEGAL_TURN
        with suppress(UnsupportedError, EngineError):
            return self.client.about(dfen, self.variant, optional=True).apply(turn) is None
        return False


class Comparison:
    """The comparison at one position.

    Attributes:
        observations: The engine's answers so far, right and wrong.
        declined: The ops that it declined, where the rules had an answer to compare.
    """

    def __init__(self, comparer: Comparer, dfen: str) -> None:
        self.observations: list[Observation] = []
        self.declined: set[str] = set()
        self._comparer, self._dfen, self._variant = comparer, dfen, comparer.variant
        self._rules = comparer.rules
        self._position = VARIANTS[self._variant].position(dfen)
        self._standard = BuiltinAnswers(self._position)
        self._answers = comparer.client.about(dfen, self._variant, optional=True)
        self._last_applied = ""
        self._known_missing: set[str] = set()
        self._house_turns: list[str] = []

    @property
    def has_compared(self) -> bool:
        return bool(self.observations)

    def retry(self, like: Counterexample) -> Iterator[Disagreement]:
        """Ask here what the engine got wrong in the example."""
        # A wrong turn may come down to a wrong first move, which makes a simpler example.
        ops = ("moves", "turns") if like.op == "turns" and like.answer else (like.op,)
        return self.disagreements(ops, thorough=True, like=like.subject)

    def disagreements(
        self, ops: Sequence[str] = OPS, *, thorough: bool = False, like: str = ""
    ) -> Iterator[Disagreement]:
        """Ask lazily, op by op. ``thorough`` applies more turns, first the parts of ``like``."""
        for op in filter(self._comparer.is_worth_asking, ops):
            try:
                for seen in self._applied(thorough, like) if op == "apply" else self._listed(op):
                    self.observations.append(seen)
                    for symptom, error in symptoms_at(seen, seen.errors).items():
                        yield Disagreement(symptom, example_of(seen, error))
            except DeclinedError:
                self.declined.add(op)
            except UnsupportedError:  # too large, so the position does not count as compared
                pass
            except EngineError as error:
                if error.request:  # otherwise the client has given up, and sent nothing
                    yield Disagreement(FAILURE_SYMPTOMS[error.kind], self._failed(op, error))
                if op == "moves":  # the other ops build on it, so they would fail too
                    return

    def _failed(self, op: str, error: EngineError) -> Counterexample:
        observed = f'The request for "{op}" failed: {error.cause}.'
        place = self._dfen, self._variant, op, self._last_applied
        return Counterexample(*place, observed, stderr=error.stderr)

    def _listed(self, op: str) -> Iterator[Observation]:
        limit = MAX_DERIVED_TURNS if self._rules.differences else MAX_COMPARED_TURNS
        if op != "moves" and self._position.count_turns() > limit:
            return
        question = self._question(FIELDS[op])
        right = self._right(question)
        assert isinstance(right, frozenset)
        try:
            given = question.put_to(self._answers)
        except OnlyKingCaptureError as claim:
            if takes_king(self._position, right):
                raise
            raise EngineError(f"{claim}, and no legal turn takes it", self._dfen) from None
        assert isinstance(given, frozenset)
        self._known_missing |= right - given
        if op == "turns" and self._rules.differences:
            self._house_turns = sorted(right.difference(self._standard.turns()))[:MAX_HOUSE_TURNS]
        yield Observation(question, op, right, given, self._rules.ignore, self._rules)

    def _applied(self, thorough: bool, like: str) -> Iterator[Observation]:
        """Apply a sample of legal and illegal turns, except those that house rules reverse."""
        legal = self._comparer.sampler.sample(self._position, thorough, like)
        for turn in (*legal, *self._house_turns):
            question = self._question("expectedResults", turn)
            is_refused = {turn, turn.partition(" ")[0]} & self._known_missing
            if not is_refused and (right := self._right(question)):
                yield Observation(
                    question, "apply", right, self._apply(turn), self._rules.ignore, self._rules
                )
        for turn in near_misses(self._position) if self._comparer.needs_near_misses else ():
            if not self._right(self._question("expectedResults", turn)):
                question = self._question("illegalTurns", turn)
                yield Observation(
                    question, "apply", False, bool(self._apply(turn)), (), self._rules
                )

    def _right(self, question: Question) -> Answer:
        """Raises `TooLargeError` if the referee of the house rules would take too long."""
        if self._rules.differences:
            return question.put_to(self._rules.answers(self._dfen, self._variant, MAX_STEPS))
        return question.put_to(self._standard)

    def _apply(self, turn: str) -> str | None:
        self._last_applied = turn
        return self._answers.apply(turn)

    def _question(self, field_name: str, turn: str = "") -> Question:
        return Question(self._dfen, field_name, turn, self._variant)
