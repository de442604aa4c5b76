"""A small board for each difference, with our answer and theirs."""

from typing import NamedTuple

from .._faults import EXAMPLES, NEEDS, Fault, plain_answers


class DifferenceExample(NamedTuple):
    """A question that one difference, taken alone, answers differently from our rules.

    Attributes:
        field: ``expectedTurns``, whose answers are sets, or ``expectedResults``, whose answers are
            the DFENs after ``turn``.
    """

    fault: Fault
    dfen: str
    variant: str
    field: str
    turn: str
    ours: frozenset[str] | str
    theirs: frozenset[str] | str


def example_for(fault: Fault) -> DifferenceExample:
    dfen, variant = EXAMPLES[fault.name], fault.variant
    names = [fault.name, *NEEDS.get(fault.name, ())]
    ours, theirs = plain_answers(dfen, variant), plain_answers(dfen, variant, names)
    if (legal := frozenset(ours.turns())) != (allowed := frozenset(theirs.turns())):
        return DifferenceExample(fault, dfen, variant, "expectedTurns", "", legal, allowed)
    right, other = ours.results(), theirs.results()
    if not other:  # the empty turn is the pass
        return DifferenceExample(fault, dfen, variant, "expectedTurns", "", frozenset(right), legal)
    turn = min(turn for turn in right if right[turn] != other[turn])
    return DifferenceExample(
        fault, dfen, variant, "expectedResults", turn, right[turn], other[turn]
    )
