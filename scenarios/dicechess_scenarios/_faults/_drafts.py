"""A disagreement as a draft scenario, which holds our engine's answers."""

from typing import Any

from dicechess import Position

from ._disagreement import Disagreement

MAX_LISTED_TURNS = 24  # more than a reviewer will read


def draft(
    disagreement: Disagreement, *, name: str, title: str, description: str, rule: str | None
) -> dict[str, Any]:
    position = Position.from_dfen(disagreement.dfen)
    return {
        "id": name,
        "title": title,
        "description": description,
        "tags": ["draft", rule] if rule else ["draft"],
        "fen": disagreement.dfen.rpartition(" ")[0],
        "dice": list(position.dice),
        "expectedMoves": sorted(move.uci() for move in position.legal_moves()),
        **_telling_expectation(position, disagreement),
        "answerSource": "engine",
    }


def _telling_expectation(position: Position, disagreement: Disagreement) -> dict[str, Any]:
    """What the engine gets wrong, unless that is the first moves."""
    turn = disagreement.subject
    if disagreement.op == "moves":
        return {}
    if disagreement.op == "apply" and disagreement.kind != "unexpected":
        return {"expectedResults": {turn: position.play(turn).dfen()}}
    if disagreement.op == "turns" and position.count_turns() <= MAX_LISTED_TURNS:
        return {"expectedTurns": sorted(legal.uci() for legal in position.legal_turns())}
    if disagreement.kind == "breakdown":
        return {"expectedTurnCount": position.count_turns()}
    return {"legalTurns" if disagreement.kind == "missing" else "illegalTurns": [turn]}
