"""A disagreement as a draft scenario, which holds our engine's answers."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from dicechess import Position, dfen_fields

from .._base import Problem, SuiteError, locked
from .._importing import DraftFile
from .._model import Scenario
from .._suites import scenario_from_dict
from .._variants import VARIANTS
from .disagreement import Disagreement

MAX_TURNS_IN_A_DRAFT = 24  # more than a reviewer will read


def draft(
    disagreement: Disagreement, *, name: str, title: str, description: str, rule: str | None
) -> dict[str, Any]:
    game = VARIANTS[disagreement.variant]
    position = game.position(disagreement.dfen)
    return {
        "id": name,
        "title": title,
        "description": description,
        "tags": ["draft", rule] if rule else ["draft"],
        **({} if game.is_default else {"variant": game.name}),
        "fen": dfen_fields(disagreement.dfen).fen(),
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
    is_legal = position.explain(turn).legal
    if disagreement.op == "apply" or (disagreement.op == "results" and is_legal):
        if is_legal:
            return {"expectedResults": {turn: position.play(turn).dfen()}}
        return {"illegalTurns": [turn]}
    if position.count_turns() <= MAX_TURNS_IN_A_DRAFT:
        return {"expectedTurns": sorted(legal.uci() for legal in position.legal_turns())}
    if disagreement.is_breakdown or disagreement.op == "results":
        return {"expectedTurnCount": position.count_turns()}
    return {"legalTurns" if is_legal else "illegalTurns": [turn]}


def save_drafts(path: Path, drafts: Iterable[dict[str, Any]]) -> int:
    """Add those that the suite lacks, and say how many they were. Nothing in it is changed."""
    with locked(path):
        file, added = DraftFile.at(path), 0
        for data in drafts:
            new = scenario_from_dict(data)
            if not any(new.id == old.id or _is_same(new, old) for old in file.suite.scenarios):
                file.append(data)
                added += 1
        if added:
            file.save()
    return added


def _is_same(one: Scenario, other: Scenario) -> bool:
    return (one.digest, one.fen_as_written) == (other.digest, other.fen_as_written)


def require_room_for_drafts(path: Path) -> None:
    """Raise now the `SuiteError` that saving would raise after all the work."""
    DraftFile.at(path)
    nearest = next(place for place in (path, *path.absolute().parents) if os.path.exists(place))
    if not os.access(nearest, os.W_OK) or not (nearest == path or nearest.is_dir()):
        raise SuiteError([Problem(path=path, cause=f"cannot be written, because of {nearest}")])
