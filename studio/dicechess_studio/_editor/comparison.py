"""Compares the user's answer with the engine's, and applies the engine's corrections."""

from collections.abc import Iterator
from itertools import islice

from dicechess_scenarios import Difference, Result, Scenario, check_scenario, scenario_from_dict
from dicechess_scenarios._model import EXPECTATIONS
from dicechess_scenarios._suites import as_written_in
from dicechess_scenarios._variants import OUTCOME_WORDS, Games, builtin_answers, variant_of
from dicechess_scenarios._view import StepTable, wording

from .drafts import answer_of, fields_of, given
from .requests import Json

_MAX_LISTED = 300  # more than any position has first moves


def compare(games: Games, draft: Json) -> Json:
    result = _checked(games, fields_of(draft))
    return comparison_of(result, StepTable(variant_of(result.scenario), result.scenario.position))


def _checked(games: Games, fields: Json) -> Result:
    return check_scenario(as_written_in(games, scenario_from_dict(fields)))


def comparison_of(result: Result, table: StepTable) -> Json:
    """`table` names the turns of the result's position."""
    listed = result.differences[:_MAX_LISTED]
    return {
        "status": result.status,
        "differences": [d.to_dict() | {"wording": wording(table.san, d.message)} for d in listed],
        "unlisted": len(result.differences) - len(listed) + result.omitted,
        "unanswered": result.error.cause if result.error else result.skip_reason,
        "agreements": list(islice(_agreements(result, table), _MAX_LISTED)),
    }


def _agreements(result: Result, table: StepTable) -> Iterator[Json]:
    disputed = {(difference.field, difference.subject) for difference in result.differences}
    differing_fields = {name for name, _ in disputed}
    for name in result.checked:
        claims = EXPECTATIONS[name].to_json(result.scenario)
        if not claims or not isinstance(claims, list | dict):
            # A count, an outcome or an empty list is one claim, with no subject.
            claims = [] if name in differing_fields else [""]
        for subject in claims:
            if (name, subject) not in disputed:
                message, witness = _explanation(result.scenario, name, subject)
                words = wording(table.san, message)
                yield {"field": name, "subject": subject, "witness": witness, "wording": words}


def _explanation(scenario: Scenario, name: str, subject: str) -> tuple[str, str | None]:
    """Why the engine agrees with a claim, and the legal turn that shows it, if one does."""
    row, game = EXPECTATIONS[name], variant_of(scenario)
    if row.reader == "count":
        return f"the engine also counts {row.to_json(scenario):,}", None
    if row.reader == "depths":
        return f"the engine also counts {row.to_json(scenario)[subject]:,}", None
    if row.reader == "keyword":
        return f"the engine also finds {OUTCOME_WORDS[row.to_json(scenario)].phrase}", None
    if not game.has_dice and not subject:
        return "the engine finds none either", None
    explain = game.explain_move if row.reader == "moves" else game.explain_turn
    explanation = explain(scenario.position, subject)
    return explanation.message, str(explanation.witness) if explanation.witness else None


def corrected(games: Games, draft: Json, only: tuple[str, str] | None = None) -> Json:
    """Return the answer with every difference accepted, or `only` one field and subject.

    An empty answer gets the engine's first moves. Accepting everything credits the engine.
    Accepting one point, or only bookkeeping, keeps the author and marks the answer as corrected.
    """
    fields = fields_of(draft)
    is_new = not given(fields)
    if is_new:
        fields["expectedMoves"] = []
    result = _checked(games, fields)
    accepted = [d for d in result.differences if only in (None, (d.field, d.subject))]
    answer = answer_of(result.scenario)
    for difference in accepted:
        _accept(answer, difference)
    if is_new or (accepted and not (only or result.only_bookkeeping)):
        answer |= {"answerSource": "engine", "correctedAfterEngine": None}
    elif accepted and answer["answerSource"] != "engine":
        answer["correctedAfterEngine"] = True
    if only is None and result.omitted:
        # Nobody could review a list of so many turns.
        answer["expectedTurns"] = None
        answer["expectedTurnCount"] = builtin_answers(result.scenario).count_turns()
    return answer


def _accept(answer: Json, difference: Difference) -> None:
    name, subject = difference.field, difference.subject
    comparison = EXPECTATIONS[name].comparison
    if comparison == "one":
        answer[name] = difference.actual
    elif comparison == "each" and difference.kind == "wrong":
        answer[name][subject] = difference.actual
    elif comparison == "each":
        del answer[name][subject]
    elif subject in answer[name]:
        answer[name].remove(subject)
    else:
        answer[name] = sorted([*answer[name], subject])
    opposite = {"legalTurns": "illegalTurns", "illegalTurns": "legalTurns"}.get(name)
    if opposite and subject not in answer[opposite]:
        answer[opposite].append(subject)
