"""A kept position as a draft scenario."""

from collections.abc import Mapping, Sequence
from typing import Any

from dicechess import Position, Turn, color_name

from .._base import dice_names
from .._drafts import new_draft
from .._model import EXPECTATIONS
from .._variants import Variant
from .record import checkable
from .rule_highlights import Highlight


def position_draft(
    position: Position, highlights: Sequence[Highlight], origin: str, played: Turn | None = None
) -> dict[str, Any]:
    """The first highlight gives the title, and each adds its sentence and its example turns."""
    shown = [played, *(each.legal for each in highlights)]
    results = {turn.uci(): turn.position.dfen() for turn in shown if turn}
    action = highlights[0].title if highlights else f"rolls {dice_names(position.dice)}"
    return new_draft(
        position.dfen(),
        "dice960" if position.chess960 else "dice",
        title=f"{color_name(position.side_to_move)} {action}",
        description=" ".join([*(each.why for each in highlights), origin]),
        rules=[rule for each in highlights for rule in each.rules] or ["dice"],
        expectations={
            "expectedTurnCount": position.count_turns(),
            "legalTurns": list(results),
            "illegalTurns": sorted({each.illegal for each in highlights if each.illegal}),
            "expectedResults": results,
        },
    )


def perft_draft(position: Position, counts: Mapping[int, int], number: int) -> dict[str, Any]:
    """The counts are the file's own, so `dicechess check` tests our engine against them."""
    game: dict[str, Any] = {"variant": "dice960"} if position.chess960 else {}
    expected = checkable(counts)
    description = f"From position {number} of a list, with the counts that it gives."
    for depth in sorted(counts.keys() - expected):
        description += f" It also gives {counts[depth]:,} at depth {depth}, which is not checked."
    return {
        "title": f"Perft to depth {max(expected)} from position {number}",
        "description": description,
        "tags": ["perft", "draft"],
        **(game if position.dice else {"variant": "classic"}),
        "fen": position.fen(),
        **({"dice": list(position.dice)} if position.dice else {}),
        "expectedPerft": {str(depth): count for depth, count in expected.items()},
    }


def successors_draft(position: Position, results: Mapping[str, str], number: int) -> dict[str, Any]:
    return {
        "title": f"{color_name(position.side_to_move)}'s moves in position {number}",
        "description": f"From position {number} of a list, with the results that it gives.",
        "tags": ["draft"],
        "variant": "classic",
        "fen": position.fen(),
        "expectedMoves": sorted(results),
        **({"expectedResults": dict(sorted(results.items()))} if results else {}),
    }


def odds_draft(game: Variant, position: Position, origin: str) -> dict[str, Any]:
    """Before the roll, what there is to expect is how many throws can take the king."""
    throws = EXPECTATIONS["expectedCaptureRolls"].ask(game.answers(position), "")
    side = color_name(position.side_to_move)
    return {
        "title": f"{side} can take the king on {throws} of {sum(game.rolls.values())} throws",
        "description": origin,
        "tags": ["king-capture", "draft"],
        **({} if game.is_default else {"variant": game.name}),
        "fen": position.fen(),
        "expectedCaptureRolls": throws,
        "answerSource": "engine",
    }
