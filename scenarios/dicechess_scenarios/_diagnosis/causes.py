"""An model's hypotheses as causes, and the symptoms that they leave."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .._faults import FAULTS
from .._model import Result
from .answer_diff import Mismatch
from .counterexamples import example_of
from .fault_model import FaultModel
from .hypothesis import Hypothesis
from .observations import OPS, Observation
from .results import Cause
from .symptoms import Symptom, is_missing, spread, symptoms_at


def lacking(hypothesis: Hypothesis, model: FaultModel) -> Symptom | None:
    """If the hypothesis is that the engine lacks a declared difference, which accuses it of no fault."""
    if hypothesis.name not in model.simulator.declared:
        return None
    fault = FAULTS[hypothesis.name]
    return Symptom(f"does not play the declared difference {fault.name}", fault.rule)


def cause_of(
    hypothesis: Hypothesis,
    model: FaultModel,
    showings: Iterable[tuple[Observation, str | None]],
    failures: Sequence[Result] = (),
) -> Cause:
    """Its example is one of the showings: observations, each with the id of its scenario."""
    seen, scenario = min(
        (showing for showing in showings if hypothesis in model.blame(showing[0]).causes),
        key=lambda showing: clarity(hypothesis, showing[0], model),
    )
    ops = {seen.op for seen in model.sightings[hypothesis]} if hypothesis.except_ops else ()
    return Cause(
        FAULTS[hypothesis.name],
        tuple(failures),
        example_of(seen, mismatch_of(hypothesis, seen, model), scenario),
        tuple(op for op in OPS if op in ops),
        hypothesis.side,
        tuple(FAULTS[name] for name in model.rivals[hypothesis]),
    )


def mismatch_of(hypothesis: Hypothesis, seen: Observation, model: FaultModel) -> Mismatch:
    """One of the hypothesis's errors. What the engine allows says more than what it lacks for that."""
    mismatches = spread(model.blame(seen).causes[hypothesis] & seen.errors or seen.errors)
    return min(mismatches, key=lambda mismatch: is_missing(seen, mismatch))


def clarity(
    hypothesis: Hypothesis, seen: Observation, model: FaultModel
) -> tuple[bool, bool, bool, tuple[int, ...]]:
    """Lower for a better example: an error that owes nothing to another cause, on a small board."""
    causes = model.blame(seen).causes
    own = causes[hypothesis] & seen.errors
    is_shared = any(mismatches & own for other, mismatches in causes.items() if other != hypothesis)
    shows_no_move = type(seen.right) is int or (seen.op == "apply" and not seen.question.turn)
    return not own, shows_no_move, is_shared, seen.size


def unexplained_symptoms(seen: Observation, model: FaultModel) -> dict[Symptom, Mismatch]:
    """Nothing, if the causes give exactly this answer."""
    blame = model.blame(seen)
    symptoms = {
        symptom: mismatch_of(hypothesis, seen, model)
        for hypothesis in blame.causes
        if (symptom := lacking(hypothesis, model))
    }
    if blame.left:
        symptoms |= symptoms_at(seen, blame.left) or symptoms_at(seen, seen.errors)
    if blame.is_untried:
        note = ", where there is too much to try the faults on"
        return {
            symptom._replace(text=symptom.text + note): mismatch
            for symptom, mismatch in symptoms.items()
        }
    return symptoms
