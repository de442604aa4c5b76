"""A disagreement as a draft scenario, which holds our engine's answers."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from dicechess import Position, dfen_fields

from .._base import Problem, SuiteError, literal, locked
from .._diagnosis import Counterexample, Diagnosis
from .._importing import DraftFile
from .._model import Scenario
from .._suites import scenario_from_dict
from .._variants import VARIANTS

MAX_TURNS_IN_A_DRAFT = 24  # more than a reviewer will read


def drafts_for(diagnosis: Diagnosis) -> list[dict[str, Any]]:
    """A scenario that the engine fails for each group. Its id comes from the question asked."""
    groups: list[tuple[str, str | None, Counterexample]]
    groups = [(f"Engine fault: {c.sentence}", c.fault.rule, c.example) for c in diagnosis.causes]
    groups += [(f"The engine {g.text}", g.rule, g.example) for g in diagnosis.unexplained]
    drafts = []
    for title, rule, example in groups:
        key = f"{example.dfen} {example.op} {example.subject}"
        name = f"hunt-{hashlib.sha256(key.encode()).hexdigest()[:10]}"
        description = literal(f"{example.observed} {example.note}".strip())
        drafts.append(draft(example, name=name, title=title, description=description, rule=rule))
    return drafts


def draft(
    example: Counterexample, *, name: str, title: str, description: str, rule: str | None
) -> dict[str, Any]:
    game = VARIANTS[example.variant]
    position = game.position(example.dfen)
    return {
        "id": name,
        "title": title,
        "description": description,
        "tags": ["draft", rule] if rule else ["draft"],
        **({} if game.is_default else {"variant": game.name}),
        "fen": dfen_fields(example.dfen).fen(),
        "dice": list(position.dice),
        "expectedMoves": sorted(move.uci() for move in position.legal_moves()),
        **_failed_expectation(position, example),
        "answerSource": "engine",
    }


def _failed_expectation(position: Position, example: Counterexample) -> dict[str, Any]:
    """The expectation that the engine fails, unless that is `expectedMoves`."""
    turn = example.subject
    if example.op == "moves":
        return {}
    is_legal = position.explain(turn).legal
    if example.op == "apply" or (example.op == "results" and is_legal):
        if is_legal:
            return {"expectedResults": {turn: position.play(turn).dfen()}}
        return {"illegalTurns": [turn]}
    if position.count_turns() <= MAX_TURNS_IN_A_DRAFT:
        return {"expectedTurns": sorted(legal.uci() for legal in position.legal_turns())}
    if not example.answer or example.op == "results":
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
