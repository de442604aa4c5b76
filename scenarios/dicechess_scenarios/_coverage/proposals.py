"""A small scenario for a fault that nothing catches."""

from typing import Any

from .._faults import EXAMPLES, Fault, plain_answers
from .._hunt import Comparer, draft


def proposal_for(fault: Fault) -> dict[str, Any]:
    """The fault's example position, with our engine's answers where the fault changes them."""
    comparer = Comparer(
        lambda dfen: plain_answers(dfen, fault.variant, [fault.name]), fault.variant
    )
    disagreement = next(comparer.disagreements(EXAMPLES[fault.name], thorough=True))
    return draft(
        disagreement,
        name=f"catch-{fault.name}",
        title=f"Catches a fault: {fault.sentence}",
        description=f"{disagreement.note} An engine with this fault answers otherwise.",
        rule=fault.rule,
    )
