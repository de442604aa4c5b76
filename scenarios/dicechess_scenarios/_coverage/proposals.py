"""A small scenario for a fault that nothing catches."""

from typing import Any

from .._checking import changed_fields
from .._drafts import new_draft
from .._faults import Fault
from .._house_rules import DifferenceExample, example_for
from .._variants import VARIANTS


def proposal_for(fault: Fault) -> dict[str, Any]:
    """The fault's example position, with our engine's answers where the fault changes them."""
    example = example_for(fault)
    description, expectations = _what_differs(example)
    return {"id": f"catch-{fault.name}"} | new_draft(
        example.dfen,
        example.variant,
        title=f"Catches a fault: {fault.sentence}",
        description=description,
        rules=[fault.rule],
        expectations=expectations,
    )


def _what_differs(example: DifferenceExample) -> tuple[str, dict[str, Any]]:
    ours, theirs, turn = example.ours, example.theirs, example.turn
    if isinstance(ours, str) or isinstance(theirs, str):
        fields = " and ".join(changed_fields(str(ours), str(theirs)))
        text = f"After {turn or 'the pass'}, an engine with this fault gets the {fields} wrong."
        return text, {"expectedResults": {turn: ours}}
    turn = min(theirs - ours or ours - theirs)  # an extra turn says more than a missing one
    why = VARIANTS[example.variant].position(example.dfen).explain(turn)
    text = f"By the rules: {why.message}. An engine with this fault answers differently."
    return text, {"legalTurns" if why.legal else "illegalTurns": [turn]}
