"""Holds an engine's moves, turns and results at one position against ours."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from dicechess import Move, Position, Turn

from .._checking import about_legality, about_result, changed_fields
from .._diagnosis import Observation
from .._faults import Question
from .._model import Answer, Answers, EngineError, Kind, UnsupportedError
from .disagreement import BREAKDOWN_SYMPTOMS, Disagreement, Op, missing_symptom, unexpected_symptom
from .sampling import TurnSampler, near_misses

OPS: tuple[Op, ...] = ("moves", "turns", "apply")
MAX_COMPARED_TURNS = 1_200  # a longer list costs more than it shows
MAX_DEPARTURES = 12  # looked into for one list
UNSUPPORTED_IN_A_ROW = 20  # before an op that has never been answered is dropped

_NO_TURN = ("4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P", "a2a5")


class Comparer:
    """Compares one engine with ours, position by position, and learns what it answers."""

    def __init__(self, about: Callable[[str], Answers]) -> None:
        self._about = about
        self._sampler = TurnSampler()
        self._unsupported: Counter[Op] = Counter()
        self._judges_turns: bool | None = None
        self._is_down = False
        self.answered: Counter[Op] = Counter()
        self.observations: list[Observation] = []  # of the latest position
        self.seconds_lost = 0.0  # to crashes, hangs and the restarts after them

    def disagreements(
        self, dfen: str, ops: Sequence[Op] = OPS, *, thorough: bool = False, like: str = ""
    ) -> Iterator[Disagreement]:
        """Lazily, op by op. A thorough look applies more turns, beginning with those `like` one."""
        position, answers = Position.from_dfen(dfen), self._about(dfen)
        asking = _Asking(dfen, position, answers)
        self.observations = asking.observations
        for op in filter(self.is_worth_asking, ops):
            if asking.broke_down_on == "moves":  # the other ops build on it, and would cost as much
                return
            if op == "moves":
                yield from self._guarded(asking, op, asking.moves())
            elif op == "turns" and position.count_turns() <= MAX_COMPARED_TURNS:
                yield from self._guarded(asking, op, asking.turns())
            elif op == "apply":
                turns = self._sampler.sample(position, thorough, like)
                misses = near_misses(position) if self._needs_near_misses() else []
                yield from self._guarded(asking, op, asking.results(turns, misses))

    def is_worth_asking(self, op: Op) -> bool:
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
        self, asking: "_Asking", op: Op, found: Iterator[Disagreement]
    ) -> Iterator[Disagreement]:
        began, restarts = time.monotonic(), self._is_down
        self._is_down = False
        try:
            for disagreement in found:
                self.answered[op] += 1
                yield disagreement
            self.answered[op] += 1
            if restarts:
                self.seconds_lost += time.monotonic() - began
        except UnsupportedError:
            self._unsupported[op] += 1
        except EngineError as error:
            self.seconds_lost += time.monotonic() - began
            if error.request:  # otherwise the client has given up on this op, and sent nothing
                asking.broke_down_on = op
                self._is_down = error.kind != "reply"
                symptom = BREAKDOWN_SYMPTOMS[error.kind]
                yield Disagreement(asking.dfen, op, symptom, asking.turn, error.breakdown)


class _Asking:
    """The questions about one position."""

    def __init__(self, dfen: str, position: Position, answers: Answers) -> None:
        self.dfen = dfen
        self.turn = ""  # the latest to be applied
        self.broke_down_on: Op | None = None
        self.observations: list[Observation] = []
        self._position = position
        self._answers = answers
        self._known_missing: set[str] = set()

    def moves(self) -> Iterator[Disagreement]:
        theirs = frozenset(self._answers.moves())
        yield from self._between("moves", self._position.legal_moves(), theirs)

    def turns(self) -> Iterator[Disagreement]:
        theirs = frozenset(self._answers.turns())
        yield from self._between("turns", self._position.legal_turns(), theirs)

    def results(self, legal: Iterable[str], illegal: Iterable[str]) -> Iterator[Disagreement]:
        for turn in legal:
            if not {turn, turn.partition(" ")[0]} & self._known_missing:
                yield from self._result(turn)
        for turn in illegal:
            self.turn = turn
            allowed = self._answers.apply(turn) is not None
            self._observe("illegalTurns", turn, False, allowed)
            if allowed:
                yield self._about_legality("apply", "unexpected", turn, turn.split())

    def _result(self, turn: str) -> Iterator[Disagreement]:
        self.turn = turn
        ours, theirs = self._position.play(turn).dfen(), self._answers.apply(turn)
        self._observe("expectedResults", turn, ours, theirs)
        if theirs is None:
            yield self._about_legality("apply", "missing", turn, turn.split())
        elif theirs != ours:
            difference = about_result(turn, ours, theirs)
            for name in changed_fields(ours, theirs) or ["position"]:
                yield Disagreement(self.dfen, "apply", f"gets the {name} wrong", turn, difference)

    def _between(
        self, op: Op, legal: Iterable[Move | Turn], theirs: frozenset[str]
    ) -> Iterator[Disagreement]:
        ours = frozenset(each.uci() for each in legal)
        self._observe("expectedMoves" if op == "moves" else "expectedTurns", "", ours, theirs)
        self._known_missing |= ours - theirs
        for subject, moves in _departures(theirs, ours):
            yield self._about_legality(op, "unexpected", subject, moves)
        for subject, moves in _departures(ours, theirs):
            yield self._about_legality(op, "missing", subject, moves)

    def _about_legality(self, op: Op, kind: Kind, subject: str, moves: list[str]) -> Disagreement:
        """For the latest question. The two engines part at the last of ``moves``."""
        position, field = self._position, self.observations[-1].question.field
        why = position.explain_move(subject) if op == "moves" else position.explain(subject)
        if kind == "unexpected":
            symptom = unexpected_symptom(position, moves, why)
        elif op == "apply":
            symptom = "refuses to play a legal turn"
        else:
            symptom = missing_symptom(position, moves)
        difference = about_legality(field, kind, subject, why)
        return Disagreement(self.dfen, op, symptom, subject, difference)

    def _observe(self, field: str, turn: str, ours: Answer, theirs: Answer) -> None:
        self.observations.append(Observation(Question(self.dfen, field, turn), ours, theirs))


def _departures(turns: frozenset[str], others: frozenset[str]) -> Iterator[tuple[str, list[str]]]:
    """Turns that the others lack, each with its moves up to the first that no other follows."""
    if turns <= others:
        return iter(())
    followed = {tuple(moves[:n]) for moves in map(str.split, others) for n in (1, 2, 3)}
    departures: dict[tuple[str, ...], str] = {}
    for turn in sorted(turns - others):
        moves = tuple(turn.split())
        starts = (moves[:n] for n in range(1, len(moves)) if moves[:n] not in followed)
        departures.setdefault(next(starts, moves), turn)
    spread = islice(departures.items(), 0, None, 1 + len(departures) // MAX_DEPARTURES)
    return ((turn, list(moves)) for moves, turn in spread)
