"""Positions to put to a running engine, which would refute a hypothesis or tell it from a rival."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice, zip_longest

from dicechess import dfen_fields

from .._faults import EXAMPLES, FAULTS, Question, TooLargeError, side_to_move
from .._model import Scenario
from .._suites import bundled_dir, load_suites
from .._variants import VARIANTS
from .fault_model import LARGE, FaultModel
from .fitting import in_order
from .followup_queries import FIELDS, FollowUps
from .hypothesis import Hypotheses, Hypothesis
from .observations import Observation

MAX_RIVALS = 12  # of one hypothesis, in one round
MAX_PARTINGS = 2  # questions asked to tell a fault from one rival
MAX_TESTS = 8  # questions at which the fault would show, and as many near them
MAX_CONSIDERED = 150  # questions looked through for those
MAX_VARIED = 4  # positions whose dice are varied
MAX_TURNS = 200  # at a position of which more than the first moves are asked
MAX_APPLIED = 6  # of those

Place = tuple[str, str]  # a DFEN and its variant
Asking = tuple[Question, str]  # with its op


class Prober:
    def __init__(self, followups: FollowUps, model: FaultModel) -> None:
        self._followups = followups
        self._model = model
        self._by = model.simulator
        self._ops = {seen.op for seen in model.observations}
        self._games = sorted({seen.question.variant for seen in model.observations})
        self._asked = {seen.question for seen in model.observations}
        self._tested: set[str] = set()

    def __call__(self) -> list[Observation]:
        """The engine's answers about the model's present hypotheses."""
        found = []
        for hypothesis in in_order(self._model.hypotheses):
            for question, op in chain(self._tests(hypothesis), self._partings(hypothesis)):
                if question not in self._asked:
                    self._asked.add(question)
                    found.append(self._followups.observe(question, op, self._by))
        return [seen for seen in found if seen]

    def _tests(self, hypothesis: Hypothesis) -> Iterator[Asking]:
        """A fault that has shown at few positions may only look like another mistake there."""
        shown = self._model.sightings[hypothesis]
        if hypothesis.name in self._tested or len(set(map(_place, shown))) >= 2 * MAX_TESTS:
            return
        self._tested.add(hypothesis.name)
        op, counts = min(shown, key=lambda seen: seen.size[2]).op, {True: 0, False: 0}
        rest = self._model.hypotheses - {hypothesis}
        places = chain(self._examples([hypothesis.name]), self._varied(shown))
        for asking in islice(self._askings(places, {op}), MAX_CONSIDERED):
            if counts[shows := self._parts(asking, rest)] < MAX_TESTS:
                counts[shows] += 1
                yield asking
            elif shows:
                return

    def _partings(self, hypothesis: Hypothesis) -> Iterator[Asking]:
        rest = self._model.hypotheses - {hypothesis}
        for rival in self._model.rivals[hypothesis][:MAX_RIVALS]:
            rules = FAULTS[hypothesis.name].rule, FAULTS[rival].rule
            places = [
                *self._examples([hypothesis.name, rival]),
                *self._bundled(rules),
                *self._varied(self._model.sightings[hypothesis]),
            ]
            # First moves are so quick to foretell that they reach far more positions.
            passes = (self._askings(places, ops) for ops in (self._ops & {"moves"}, self._ops))
            askings = chain.from_iterable(islice(each, MAX_CONSIDERED) for each in passes)
            others = rest | {hypothesis._replace(name=rival)}
            yield from islice((a for a in askings if self._parts(a, others)), MAX_PARTINGS)

    def _examples(self, names: Iterable[str]) -> Iterator[Place]:
        for name in names:
            # An ordinary position is one of Chess960 too, for an engine that was asked no other.
            games = [
                game for game in self._games if VARIANTS[game].chess960 >= FAULTS[name].chess960
            ]
            for game in games[:1]:
                yield EXAMPLES[name], game
                yield VARIANTS[game].position(EXAMPLES[name]).mirrored().dfen(), game

    def _bundled(self, rules: Iterable[str]) -> Iterator[Place]:
        """The positions of our own scenarios on these rules, which a user's suites may lack."""
        for scenario in _bundled_scenarios():
            if scenario.dice and scenario.variant in self._games and {*rules} & {*scenario.tags}:
                yield scenario.fen_as_written, scenario.variant

    def _varied(self, shown: Iterable[Observation]) -> Iterator[Place]:
        """The smallest of these positions with other dice, each in turn."""
        places = list(dict.fromkeys(map(_place, sorted(shown, key=lambda seen: seen.size))))
        varied = zip_longest(*map(_with_other_dice, places[:MAX_VARIED]))
        return filter(None, chain(*varied))

    def _askings(self, places: Iterable[Place], ops: set[str]) -> Iterator[Asking]:
        for dfen, game in places:
            position = VARIANTS[game].position(dfen)
            own = ops if position.count_turns() <= MAX_TURNS else ops & {"moves"}
            yield from ((Question(dfen, FIELDS[op], "", game), op) for op in FIELDS if op in own)
            if "apply" not in own:
                continue
            turns = [turn.uci() for turn in position.legal_turns()] or [""]
            for turn in turns[:: 1 + len(turns) // MAX_APPLIED]:
                yield Question(dfen, "expectedResults", turn, game), "apply"

    def _parts(self, asking: Asking, others: Hypotheses) -> bool:
        """Whether the other hypotheses would answer otherwise than the model's."""
        question, op = asking
        side = side_to_move(question.dfen)
        try:
            one, other = (
                self._by.predictor.predict(question, self._by.faults(hypotheses, op, side), LARGE)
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
    """With one die more, one fewer, or one changed."""
    fields = dfen_fields(place[0])
    faces, dice = "PNBRQK" if fields.side == "w" else "pnbrqk", fields.dice
    fewer = [dice.replace(die, "", 1) for die in dice]
    rolls = [dice + face for face in faces] + fewer + [r + face for r in fewer for face in faces]
    for roll in dict.fromkeys("".join(sorted(roll, key=faces.index)) for roll in rolls):
        if roll != dice and 1 <= len(roll) <= 3:
            yield fields._replace(dice=roll).dfen(), place[1]
