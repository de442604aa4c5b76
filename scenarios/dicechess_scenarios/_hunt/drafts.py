"""A disagreement as a draft scenario, which holds our engine's answers."""

import hashlib
from typing import Any

from dicechess import Position
from dicechess.classic import Board

from .._base import literal
from .._diagnosis import Counterexample, Diagnosis
from .._drafts import new_draft
from .._variants import VARIANTS, ClassicAnswers

MAX_TURNS_IN_A_DRAFT = 24  # more than a reviewer will read


def drafts_for(diagnosis: Diagnosis) -> list[dict[str, Any]]:
    """A scenario that the engine fails for each group. Its id comes from the question asked."""
    groups: list[tuple[str, str | None, Counterexample]]
    groups = [(f"Engine fault: {c.sentence}", c.fault.rule, c.example) for c in diagnosis.causes]
    groups += [(f"The engine {g.text}", g.rule, g.example) for g in diagnosis.unexplained]
    drafts = []
    for title, rule, example in groups:
        key = f"{example.dfen} {example.op} {example.subject}{' '.join(example.path)}"
        name = f"hunt-{hashlib.sha256(key.encode()).hexdigest()[:10]}"
        description = literal(f"{example.observed} {example.note}".strip())
        drafts.append(draft(example, name=name, title=title, description=description, rule=rule))
    return drafts


def draft(
    example: Counterexample, *, name: str, title: str, description: str, rule: str | None
) -> dict[str, Any]:
    game = VARIANTS[example.variant]
    position = game.position(example.dfen)
    expected = _failed_expectation if game.has_dice else _failed_in_chess
    return {"id": name} | new_draft(
        example.dfen,
        example.variant,
        title=title,
        description=description,
        rules=[game.rule_at(rule)] if rule else [],
        expectations=expected(position, example),
    )


def _failed_in_chess(position: Position, example: Counterexample) -> dict[str, Any]:
    """Only a count can show a bug that needs the engine to play moves itself."""
    answers = ClassicAnswers(Board(position.fen()))
    if example.op == "apply":
        return {"expectedResults": {example.subject: answers.apply(example.subject)}}
    if example.op == "perft":
        return {"expectedPerft": {str(example.depth): answers.perft(example.depth)}}
    return {}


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
