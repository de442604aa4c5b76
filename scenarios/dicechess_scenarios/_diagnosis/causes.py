"""An explanation's claims as causes, and the signs that they leave."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .._faults import FAULTS
from .._model import Result
from .examples import example_of
from .explanation import Explanation
from .findings import Cause
from .gaps import Point
from .hypothesis import Claim
from .observations import OPS, Observation
from .signs import Sign, is_missing, signs_at, spread


def lacking(claim: Claim, explanation: Explanation) -> Sign | None:
    """If the claim is that the engine lacks a declared difference, which accuses it of no fault."""
    if claim.name not in explanation.forecaster.declared:
        return None
    fault = FAULTS[claim.name]
    return Sign(f"does not play the declared difference {fault.name}", fault.rule)


def cause_of(
    claim: Claim,
    explanation: Explanation,
    showings: Iterable[tuple[Observation, str | None]],
    failures: Sequence[Result] = (),
) -> Cause:
    """Its example is one of the showings: observations, each with the id of its scenario."""
    seen, scenario = min(
        (showing for showing in showings if claim in explanation.blame(showing[0]).causes),
        key=lambda showing: clarity(claim, showing[0], explanation),
    )
    ops = {seen.op for seen in explanation.sightings[claim]} if claim.spared else ()
    return Cause(
        FAULTS[claim.name],
        tuple(failures),
        example_of(seen, point_of(claim, seen, explanation), scenario),
        tuple(op for op in OPS if op in ops),
        claim.side,
        tuple(FAULTS[name] for name in explanation.rivals[claim]),
    )


def point_of(claim: Claim, seen: Observation, explanation: Explanation) -> Point:
    """One of the claim's errors. What the engine allows says more than what it lacks for that."""
    points = spread(explanation.blame(seen).causes[claim] & seen.errors or seen.errors)
    return min(points, key=lambda point: is_missing(seen, point))


def clarity(
    claim: Claim, seen: Observation, explanation: Explanation
) -> tuple[bool, bool, bool, tuple[int, ...]]:
    """Lower for a better example: an error that owes nothing to another cause, on a small board."""
    causes = explanation.blame(seen).causes
    own = causes[claim] & seen.errors
    is_shared = any(points & own for other, points in causes.items() if other != claim)
    shows_no_move = type(seen.right) is int or (seen.op == "apply" and not seen.question.turn)
    return not own, shows_no_move, is_shared, seen.size


def unexplained_signs(seen: Observation, explanation: Explanation) -> dict[Sign, Point]:
    """Nothing, if the causes give exactly this answer."""
    blame = explanation.blame(seen)
    signs = {
        sign: point_of(claim, seen, explanation)
        for claim in blame.causes
        if (sign := lacking(claim, explanation))
    }
    if blame.left:
        signs |= signs_at(seen, blame.left) or signs_at(seen, seen.errors)
    if blame.is_untried:
        note = ", where there is too much to try the faults on"
        return {sign._replace(text=sign.text + note): point for sign, point in signs.items()}
    return signs
