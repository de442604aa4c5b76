"""A small scenario for a fault that nothing catches."""

from typing import Any

from .._faults import EXAMPLES, Fault, faulty_operations
from .._hunt import Comparer, draft
from .._protocol import EngineClient, OperationsTransport


def proposal_for(fault: Fault) -> dict[str, Any]:
    """The fault's example position, with our engine's answers where the fault changes them."""
    client = EngineClient(OperationsTransport(faulty_operations([fault.name])))
    comparison = Comparer(client, fault.variant).at(EXAMPLES[fault.name])
    example = next(comparison.disagreements(thorough=True)).example
    return draft(
        example,
        name=f"catch-{fault.name}",
        title=f"Catches a fault: {fault.sentence}",
        description=f"{example.note} An engine with this fault answers differently.",
        rule=fault.rule,
    )
