"""Chooses follow-up questions that could refute a hypothesis or separate it from a rival."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice, zip_longest

from dicechess import dfen_fields

from .._faults import DIFFERENCES, EXAMPLES, Question, TooLargeError, side_to_move
from .._model import Scenario
from .._suites import bundled_dir, load_suites
from .._variants import VARIANTS
from .fault_model import MAX_ADDED_WORK, FaultModel
from .fitting import in_order
from .followup_queries import FollowUps
from .hypothesis import Hypotheses, Hypothesis
from .observations import FIELDS, Observation

MAX_RIVALS = 12  # of one hypothesis, in one round
MAX_QUESTIONS_PER_RIVAL = 2
MAX_TESTS = 8  # questions that the fault would affect, and as many that it would not
MAX_CONSIDERED = 150  # candidate questions examined to find those
MAX_VARIED = 4  # positions whose dice are varied
MAX_TURNS = 200  # above this, only the first moves of a position are requested
MAX_APPLIED = 6  # turns sent to `apply` at one position

Place = tuple[str, str]  # a DFEN and its variant
Query = tuple[Question, str]  # with its op


class Prober:
    def __init__(self, followups: FollowUps, model: FaultModel) -> None:
        self._followups = followups
        self._model = model
        self._simulator = model.simulator
        self._ops = {seen.op for seen in model.observations}
        self._games = sorted({seen.question.variant for seen in model.observations})
        self._asked = {seen.question for seen in model.observations}
        self._tested: set[str] = set()

    def __call__(self) -> list[Observation]:
        """Ask about the model's current hypotheses, and return the new answers."""
        found = []
        for hypothesis in in_order(self._model.hypotheses):
            for question, op in chain(self._tests(hypothesis), self._against_rivals(hypothesis)):
                if question not in self._asked:
                    self._asked.add(question)
                    found.append(self._followups.observe(question, op))
        return [seen for seen in found if seen]

    def _tests(self, hypothesis: Hypothesis) -> Iterator[Query]:
        """More questions for a fault seen at few positions, where another bug could mimic it."""
        shown = self._model.evidence[hypothesis]
        if hypothesis.name in self._tested or len(set(map(_place, shown))) >= 2 * MAX_TESTS:
            return
        self._tested.add(hypothesis.name)
        op, counts = min(shown, key=lambda seen: seen.size[2]).op, {True: 0, False: 0}
        rest = self._model.hypotheses - {hypothesis}
        places = chain(self._examples([hypothesis.name]), self._other_rolls(shown))
        for query in islice(self._queries(places, {op}), MAX_CONSIDERED):
            if counts[shows := self._distinguishes(query, rest)] < MAX_TESTS:
                counts[shows] += 1
                yield query
            elif shows:
                return

    def _against_rivals(self, hypothesis: Hypothesis) -> Iterator[Query]:
        """Questions that the fault and one of its rivals would answer differently."""
        rest = self._model.hypotheses - {hypothesis}
        for rival in self._model.rivals[hypothesis][:MAX_RIVALS]:
            rules = DIFFERENCES[hypothesis.name].rule, DIFFERENCES[rival].rule
            places = [
                *self._examples([hypothesis.name, rival]),
                *self._bundled(rules),
                *self._other_rolls(self._model.evidence[hypothesis]),
            ]
            # First moves are much cheaper to simulate, so try them on many positions first.
            passes = (self._queries(places, ops) for ops in (self._ops & {"moves"}, self._ops))
            queries = chain.from_iterable(islice(each, MAX_CONSIDERED) for each in passes)
            others = rest | {hypothesis._replace(name=rival)}
            yield from islice(
                (a for a in queries if self._distinguishes(a, others)), MAX_QUESTIONS_PER_RIVAL
            )

    def _examples(self, names: Iterable[str]) -> Iterator[Place]:
        for name in names:
            # A standard position is valid in Chess960 too, if only that was checked.
            games = [
                game
                for game in self._games
                if VARIANTS[game].chess960 >= DIFFERENCES[name].chess960
            ]
            for game in games[:1]:
                yield EXAMPLES[name], game
                yield VARIANTS[game].position(EXAMPLES[name]).mirrored().dfen(), game

    def _bundled(self, rules: Iterable[str]) -> Iterator[Place]:
        """The bundled scenarios' positions for these rules, which a user's suites may lack."""
        for scenario in _bundled_scenarios():
            if scenario.dice and scenario.variant in self._games and {*rules} & {*scenario.tags}:
                yield scenario.fen_as_written, scenario.variant

    def _other_rolls(self, shown: Iterable[Observation]) -> Iterator[Place]:
        """The smallest of these positions with different dice, alternating between positions."""
        places = list(dict.fromkeys(map(_place, sorted(shown, key=lambda seen: seen.size))))
        varied = zip_longest(*map(_with_other_dice, places[:MAX_VARIED]))
        return filter(None, chain(*varied))

    def _queries(self, places: Iterable[Place], ops: set[str]) -> Iterator[Query]:
        for dfen, game in places:
            position = VARIANTS[game].position(dfen)
            own = ops if position.count_turns() <= MAX_TURNS else ops & {"moves"}
            yield from ((Question(dfen, FIELDS[op], "", game), op) for op in FIELDS if op in own)
            if "apply" not in own:
                continue
            turns = [turn.uci() for turn in position.legal_turns()] or [""]
            for turn in turns[:: 1 + len(turns) // MAX_APPLIED]:
                yield Question(dfen, "expectedResults", turn, game), "apply"

    def _distinguishes(self, query: Query, others: Hypotheses) -> bool:
        """Whether the other hypotheses predict a different answer from the model's."""
        question, op = query
        side = side_to_move(question.dfen)
        try:
            one, other = (
                self._simulator.predictor.predict(
                    question, self._simulator.faults(hypotheses, op, side), MAX_ADDED_WORK
                )
                for hypotheses in (self._model.hypotheses, others)
            )
        except TooLargeError:
            return False
        return one.answer != other.answer


@cache
def _bundled_scenarios() -> list[Scenario]:
    suites = load_suites([bundled_dir()]).suites
    return [scenario for suite in suites for scenario in suite.scenarios]


def _place(seen: Observation) -> Place:
    return seen.question.dfen, seen.question.variant


def _with_other_dice(place: Place) -> Iterator[Place]:
    """The position with one die added, removed or changed."""
    fields = dfen_fields(place[0])
    faces, dice = "PNBRQK" if fields.side == "w" else "pnbrqk", fields.dice
    fewer = [dice.replace(die, "", 1) for die in dice]
    rolls = [dice + face for face in faces] + fewer + [r + face for r in fewer for face in faces]
    for roll in dict.fromkeys("".join(sorted(roll, key=faces.index)) for roll in rolls):
        if roll != dice and 1 <= len(roll) <= 3:
            yield fields._replace(dice=roll).dfen(), place[1]
