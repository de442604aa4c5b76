"""Which faults one scenario catches."""

from dataclasses import dataclass

from .._checking import check_scenario
from .._faults import FAULTS, Predictor, TooLargeError, expectations
from .._model import EXPECTATIONS, Scenario
from .._variants import variant_of

# The micro-moves that the plain rules may play for one scenario, over all of the faults.
MAX_SCENARIO_STEPS = 150_000

_ONLY_LATER = frozenset(name for name, fault in FAULTS.items() if not fault.shows_in_first_moves)


@dataclass(frozen=True)
class Catches:
    """What one scenario catches. It depends only on its ``digest`` and ``fen_as_written``.

    Attributes:
        faults: The names of the faults with which an engine fails the scenario.
        by_first_moves: Those for which ``expectedMoves`` is enough.
        is_wrong: The true rules fail the scenario, so it is no evidence of any fault.
        is_partial: Its trees were too large to try everything, so it may catch more.
    """

    faults: frozenset[str] = frozenset()
    by_first_moves: frozenset[str] = frozenset()
    is_wrong: bool = False
    is_partial: bool = False


def catches(scenario: Scenario, among: frozenset[str] = frozenset(FAULTS)) -> Catches:
    """Try each of these faults on one scenario."""
    if not variant_of(scenario).has_known_faults:
        return Catches()
    if check_scenario(scenario).status == "failed":
        return Catches(is_wrong=True)
    predictor, partial = Predictor(), False
    rules = variant_of(scenario).house_rules
    declared = rules.switches if rules else frozenset()
    caught: dict[str, str] = {}
    for question, expected in expectations(scenario):
        op = EXPECTATIONS[question.field].op
        hidden = _ONLY_LATER if op == "moves" and not variant_of(scenario).chess960 else frozenset()
        if not (untried := among.difference(hidden, caught, declared)):
            continue
        try:
            for name in sorted(predictor.suspects(question, declared) & untried):
                if predictor.steps > MAX_SCENARIO_STEPS:
                    raise TooLargeError
                if predictor.answer(question, declared | {name}) != expected:
                    caught[name] = op
        except TooLargeError:
            partial = True
            if predictor.steps > MAX_SCENARIO_STEPS:
                break
    by_moves = frozenset(name for name, op in caught.items() if op == "moves")
    return Catches(frozenset(caught), by_moves, is_partial=partial)
