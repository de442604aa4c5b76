"""A disagreement as a draft scenario, which holds the referee's answers."""

import hashlib
from typing import Any

from .._base import literal
from .._diagnosis import Counterexample, Diagnosis
from .._drafts import new_draft
from .._house_rules import HouseRules, games_of
from .._model import EXPECTATIONS, Answers
from .._variants import Variant

MAX_TURNS_IN_A_DRAFT = 24  # more than a reviewer will read


def drafts_for(diagnosis: Diagnosis, house_rules: HouseRules | None = None) -> list[dict[str, Any]]:
    """A scenario that the engine fails for each group, at a possible position if there is one."""
    groups: list[tuple[str, str | None, Counterexample]]
    groups = [(f"Engine fault: {c.sentence}", c.fault.rule, c.example) for c in diagnosis.causes]
    in_play = {group.text for group in diagnosis.unexplained if not group.impossible}
    symptoms = (g for g in diagnosis.unexplained if not (g.impossible and g.text in in_play))
    groups += [(f"The engine {g.text}", g.rule, g.example) for g in symptoms]
    games = games_of(house_rules)
    return [_draft(games[example.variant], example, title, rule) for title, rule, example in groups]


def draft_id(example: Counterexample) -> str:
    """It comes from the question asked."""
    key = f"{example.dfen} {example.op} {example.subject}{' '.join(example.path)}"
    return f"hunt-{hashlib.sha256(key.encode()).hexdigest()[:10]}"


def _draft(game: Variant, example: Counterexample, title: str, rule: str | None) -> dict[str, Any]:
    position = game.position(example.dfen)
    answers = game.answers(position)
    expected = _failed_expectation if game.has_dice else _failed_in_chess
    return {"id": draft_id(example)} | new_draft(
        example.dfen,
        example.variant,
        title=title,
        description=literal(f"{example.observed} {example.note}".strip()),
        rules=[game.rule_at(rule)] if rule else [],
        expectations={"expectedMoves": sorted(answers.moves()), **expected(answers, example)},
    )


def _failed_in_chess(answers: Answers, example: Counterexample) -> dict[str, Any]:
    """Only a count can show a bug that needs the engine to play moves itself."""
    if example.op == "apply":
        return {"expectedResults": {example.subject: answers.apply(example.subject)}}
    if example.op == "perft":
        depth = str(example.depth)
        return {"expectedPerft": {depth: EXPECTATIONS["expectedPerft"].ask(answers, depth)}}
    return {}


def _failed_expectation(answers: Answers, example: Counterexample) -> dict[str, Any]:
    """The expectation that the engine fails, unless that is `expectedMoves`."""
    turn = example.subject
    if example.op == "moves":
        return {}
    is_legal = answers.allows(turn)
    if example.op == "apply" or (example.op == "results" and is_legal):
        if is_legal:
            return {"expectedResults": {turn: answers.apply(turn)}}
        return {"illegalTurns": [turn]}
    if answers.count_turns() <= MAX_TURNS_IN_A_DRAFT:
        return {"expectedTurns": sorted(answers.turns())}
    if not example.answer or example.op == "results":
        return {"expectedTurnCount": answers.count_turns()}
    return {"legalTurns" if is_legal else "illegalTurns": [turn]}
