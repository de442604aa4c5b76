"""What to tell the author of a Dice Chess engine who meets the classical scenarios."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .._base import Line, counted
from .._variants import variant_of

if TYPE_CHECKING:
    from .._model import Result
    from .run import Run


def unplayed_classical(run: Run) -> list[Result]:
    """The classical failures, if the engine shows no sign of playing that game.

    Only a right move is a sign: without dice, a Dice Chess engine finds no moves, which
    happens to be right in a checkmate.
    """
    if run.variant or not run.outside:  # the game was asked for, or the engine is ours
        return []
    classical = [result for result in run.results if not variant_of(result.scenario).has_dice]
    listing = [r for r in classical if r.scenario.expected_moves]
    if not listing or any(map(_finds_a_move, listing)):
        return []
    return [result for result in classical if result.status == "failed"]


def _finds_a_move(result: Result) -> bool:
    missed = set(result.missing).issuperset(result.scenario.expected_moves or ())
    return "expectedMoves" in result.checked and not missed


def variant_lines(run: Run, option: str) -> Iterator[Line]:
    """How to leave out the classical scenarios, for an engine that seems not to play them."""
    if failures := unplayed_classical(run):
        scenarios = counted(len(failures), "classical scenario")
        yield Line(f"{scenarios} failed, and the engine found no classical move.", "heading")
        yield Line(f"  If it plays only Dice Chess, leave them out with {option} dice, or have it")
        yield Line('  reply {"unsupported": true} to each request that has a "variant".')
