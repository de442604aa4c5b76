"""A position of a team's game as a draft. Our highlights would describe the wrong rules."""

from typing import Any

from dicechess import Position, color_name

from .._base import dice_names
from .._drafts import new_draft
from .._variants import Variant
from .._view import PositionView


def rules_at_work(game: Variant, position: Position, played: str) -> list[str]:
    """The rules that forbid a first move, and any rare one that allows the played moves."""
    forbidding = PositionView(game, position).forbidden_by_rule
    allowing = game.allowing_rule(position, played) if played else None
    return [*forbidding, *([allowing] if allowing and allowing != "movement" else [])]


def house_draft(game: Variant, position: Position, origin: str, played: str = "") -> dict[str, Any]:
    answers, side = game.answers(position), color_name(position.side_to_move)
    results = {played: after} if played and (after := answers.apply(played)) else {}
    return new_draft(
        position.dfen(),
        game.name,
        title=f"{side} rolls {dice_names(position.dice)}",
        description=origin,
        rules=rules_at_work(game, position, played) or ["dice"],
        expectations={"expectedMoves": sorted(answers.moves()), "expectedResults": results},
    )
