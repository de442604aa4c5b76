"""Holds an engine's moves, turns and results at one position against the referee's."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from .._diagnosis import FIELDS, OPS, Observation, symptoms_at
from .._faults import Question, TooLargeError
from .._house_rules import HouseRules
from .._model import Answers, EngineError, UnsupportedError
from .._variants import DEFAULT_VARIANT, VARIANTS
from .disagreement import Disagreement
from .referee import Referee
from .sampling import TurnSampler, near_misses

UNSUPPORTED_IN_A_ROW = 20  # before an op that has never been answered is dropped
MAX_HOUSE_TURNS = 2  # applied at one position, of those that only the house rules allow

_NO_TURN = ("4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P", "a2a5")


class Comparer:
    """Compares one engine with the rules, position by position, and learns what it answers."""

    def __init__(
        self,
        about: Callable[[str], Answers],
        variant: str = DEFAULT_VARIANT,
        house_rules: HouseRules | None = None,
    ) -> None:
        self._about = about
        self._variant = variant
        self._rules = house_rules or HouseRules()
        self._sampler = TurnSampler()
        self._unsupported: Counter[str] = Counter()
        self._judges_turns: bool | None = None
        self._is_down = False
        self.answered: Counter[str] = Counter()
        self.observations: list[Observation] = []  # of the latest position
        self.seconds_lost = 0.0  # to crashes, hangs and the restarts after them

    def disagreements(
        self, dfen: str, ops: Sequence[str] = OPS, *, thorough: bool = False, like: str = ""
    ) -> Iterator[Disagreement]:
        """Lazily, op by op. A thorough look applies more turns, beginning with those `like` one."""
        asking = _Asking(dfen, self._variant, self._about(dfen), self._rules)
        self.observations = asking.observations
        for op in filter(self.is_worth_asking, ops):
            if asking.broke_down_on == "moves":  # the other ops build on it, and would cost as much
                return
            if op == "apply":
                turns = self._sampler.sample(asking.position, thorough, like)
                misses = near_misses(asking.position) if self._needs_near_misses() else []
                yield from self._guarded(asking, op, asking.results(turns, misses))
            elif op == "moves" or asking.referee.can_list:
                yield from self._guarded(asking, op, asking.listed(op))

    def is_worth_asking(self, op: str) -> bool:
        if op == "results" and (self.answered["turns"] or self.answered["apply"]):
            return False  # it would only say the same again
        return bool(self.answered[op]) or self._unsupported[op] < UNSUPPORTED_IN_A_ROW

    def _needs_near_misses(self) -> bool:
        """Without a list of turns, what `apply` refuses is all that shows which are legal."""
        if self.answered["turns"] or not self._unsupported["turns"]:
            return False
        if self._judges_turns is None:
            try:
                self._judges_turns = self._about(_NO_TURN[0]).apply(_NO_TURN[1]) is None
            except (UnsupportedError, EngineError):
                self._judges_turns = False
        return self._judges_turns

    def _guarded(
        self, asking: "_Asking", op: str, answers: Iterator[Observation]
    ) -> Iterator[Disagreement]:
        began, restarts = time.monotonic(), self._is_down
        self._is_down = False
        try:
            for seen in answers:
                self.answered[op] += 1
                for symptom, mismatch in symptoms_at(seen, seen.errors).items():
                    yield Disagreement.at(seen, mismatch, symptom)
            if restarts:
                self.seconds_lost += time.monotonic() - began
        except TooLargeError:
            pass
        except UnsupportedError:
            self._unsupported[op] += 1
        except EngineError as error:
            self.seconds_lost += time.monotonic() - began
            if op == "results" and not self.answered[op]:  # an extra, which few engines know of
                self._unsupported[op] = UNSUPPORTED_IN_A_ROW
            elif error.request:  # otherwise the client has given up on this op, and sent nothing
                asking.broke_down_on = op
                self._is_down = error.kind != "reply"
                place = asking.dfen, self._variant, op, asking.turn
                yield Disagreement.after(error.failure, *place)


class _Asking:
    """The questions about one position."""

    def __init__(self, dfen: str, variant: str, answers: Answers, rules: HouseRules) -> None:
        self.dfen = dfen
        self.position = VARIANTS[variant].position(dfen)
        self.referee = Referee(self.position, rules.differences)
        self.turn = ""  # the latest to be applied
        self.broke_down_on: str | None = None
        self.observations: list[Observation] = []
        self._variant = variant
        self._answers = answers
        self._rules = rules
        self._known_missing: set[str] = set()
        self._house_turns: list[str] = []

    def listed(self, op: str) -> Iterator[Observation]:
        question = Question(self.dfen, FIELDS[op], "", self._variant)
        given, right = question.put_to(self._answers), self.referee.answer(question)
        assert isinstance(given, frozenset)
        assert isinstance(right, frozenset)
        self._known_missing |= right - given
        if op == "turns" and self._rules.differences:
            self._house_turns = sorted(right.difference(self.referee.turns()))[:MAX_HOUSE_TURNS]
        yield self._observed(Observation(question, op, right, given, self._rules.ignore))

    def results(self, legal: Iterable[str], illegal: Iterable[str]) -> Iterator[Observation]:
        """House rules may have it the other way round, and then the turn is passed over."""
        for turn in (*legal, *self._house_turns):
            question = Question(self.dfen, "expectedResults", turn, self._variant)
            is_refused = {turn, turn.partition(" ")[0]} & self._known_missing
            if not is_refused and (right := self.referee.answer(question)):
                given, ignore = self._applied(turn), self._rules.ignore
                yield self._observed(Observation(question, "apply", right, given, ignore))
        for turn in illegal:
            if not self.referee.answer(Question(self.dfen, "expectedResults", turn, self._variant)):
                question = Question(self.dfen, "illegalTurns", turn, self._variant)
                yield self._observed(
                    Observation(question, "apply", False, bool(self._applied(turn)))
                )

    def _applied(self, turn: str) -> str | None:
        self.turn = turn
        return self._answers.apply(turn)

    def _observed(self, seen: Observation) -> Observation:
        self.observations.append(seen)
        return seen
