"""Questions for a running engine, beyond those that the scenarios asked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from .._faults import EXAMPLES, FAULTS, POSITIONS, Question, TooLargeError, side_to_move
from .._model import Answer, Answers, EngineError, UnsupportedError
from .._variants import VARIANTS
from .explanation import Explanation
from .fitting import in_order
from .hypothesis import Claim, Forecaster
from .observations import Observation

MAX_PARTINGS = 2  # questions asked to tell a fault from one rival
MAX_RIVALS = 6  # of one claim, in one round
MAX_APPLIED = 12  # turns of an example whose results are looked at
FIELDS = {"moves": "expectedMoves", "turns": "expectedTurns", "results": POSITIONS}

About = Callable[[str, str], Answers]  # from a DFEN and a variant


class NoAnswerError(Exception):
    """The engine does not answer the question, or broke down on such a question before."""


class Interview:
    """An op is dropped at its first breakdown, since a hang costs a whole time-out."""

    def __init__(self, about: About, ignore: tuple[str, ...] = ()) -> None:
        self._about = about
        self._ignore = ignore
        self._broken: set[str] = set()
        self._probed: set[Question] = set()

    def answer(self, question: Question, op: str) -> Answer:
        if op in self._broken:
            raise NoAnswerError
        try:
            return question.put_to(self._about(question.dfen, question.variant))
        except EngineError:
            self._broken.add(op)
            raise NoAnswerError from None
        except UnsupportedError:
            raise NoAnswerError from None

    def observe(self, question: Question, op: str, by: Forecaster) -> Observation | None:
        try:
            given = self.answer(question, op)
            right = by.predictor.answer(question, by.declared)
        except (NoAnswerError, TooLargeError):
            return None
        return Observation(question, op, right, given, self._ignore)

    def probe(self, explanation: Explanation) -> list[Observation]:
        """Answers at positions that would refute a claim, or tell it from a rival."""
        ops = {seen.op for seen in explanation.observations}
        variants = sorted({seen.question.variant for seen in explanation.observations})
        by, found = explanation.forecaster, []
        for claim in in_order(explanation.claims):
            rest = explanation.claims - {claim}
            for rival in (None, *explanation.rivals[claim][:MAX_RIVALS]):
                others = rest | {claim._replace(name=rival)} if rival else rest
                names = _kin(claim.name, rival) if rival else [claim.name]
                questions = (
                    (question, op)
                    for question, op in _questions(names, variants, ops)
                    if _parts(question, op, explanation.claims, others, by)
                )
                for question, op in islice(questions, MAX_PARTINGS):
                    if question not in self._probed:
                        self._probed.add(question)
                        found.append(self.observe(question, op, by))
        return [seen for seen in found if seen]


def _kin(*names: str) -> list[str]:
    """These faults, and then the others of their rules."""
    rules = {FAULTS[name].rule for name in names}
    return [*names, *(n for n, fault in FAULTS.items() if fault.rule in rules and n not in names)]


def _questions(
    names: Iterable[str], variants: list[str], ops: set[str]
) -> Iterator[tuple[Question, str]]:
    """What can be asked about these faults' examples, for both sides."""
    for name in names:
        games = (VARIANTS[v] for v in variants if VARIANTS[v].chess960 or not FAULTS[name].chess960)
        if (game := next(games, None)) is None:
            continue
        dfens = EXAMPLES[name], game.position(EXAMPLES[name]).mirrored().dfen()
        for op, field in FIELDS.items():
            yield from ((Question(dfen, field, "", game.name), op) for dfen in dfens if op in ops)
        for dfen in dfens if "apply" in ops else ():
            turns = [turn.uci() for turn in game.position(dfen).legal_turns()] or [""]
            for turn in turns[:: 1 + len(turns) // MAX_APPLIED]:
                yield Question(dfen, "expectedResults", turn, game.name), "apply"


def _parts(
    question: Question, op: str, one: Iterable[Claim], other: Iterable[Claim], by: Forecaster
) -> bool:
    side = side_to_move(question.dfen)
    with suppress(TooLargeError):
        ours, theirs = (by.predictor.answer(question, by.faults(c, op, side)) for c in (one, other))
        return ours != theirs
    return False
