"""Compares the user's answer with the engine's, and applies the engine's corrections."""

from collections.abc import Iterator
from itertools import islice

from dicechess_scenarios import Difference, Result, Scenario, check_scenario, scenario_from_dict
from dicechess_scenarios._model import EXPECTATIONS
from dicechess_scenarios._suites import as_written_in
from dicechess_scenarios._variants import OUTCOME_WORDS, Games, builtin_answers, variant_of
from dicechess_scenarios._view import wording

from .drafts import answer_of, fields_of, given
from .requests import Json

_MAX_LISTED = 300  # more than any position has first moves


def compare(games: Games, draft: Json) -> Json:
    return comparison_of(_checked(games, fields_of(draft)))


def _checked(games: Games, fields: Json) -> Result:
    return check_scenario(as_written_in(games, scenario_from_dict(fields)))


def comparison_of(result: Result) -> Json:
    listed = result.differences[:_MAX_LISTED]
    game, position = variant_of(result.scenario), result.scenario.position

    def worded(finding: Json) -> Json:
        return finding | {"wording": wording(game, position, finding["message"])}

    return {
        "status": result.status,
        "differences": [worded(d.to_dict() | {"message": d.message}) for d in listed],
        "unlisted": len(result.differences) - len(listed) + result.omitted,
        "unanswered": result.error.cause if result.error else result.skip_reason,
        "agreements": list(map(worded, islice(_agreements(result), _MAX_LISTED))),
    }


def _agreements(result: Result) -> Iterator[Json]:
    disputed = {(difference.field, difference.subject) for difference in result.differences}
    differing_fields = {name for name, _ in disputed}
    answer = answer_of(result.scenario)
    for name in result.checked:
        claims = answer[name]
        if not claims or not isinstance(claims, list | dict):
            # A count, an outcome or an empty list is one claim, with no subject.
            claims = [] if name in differing_fields else [""]
        for subject in claims:
            if (name, subject) not in disputed:
                explanation = _explanation(result.scenario, name, subject)
                yield {"field": name, "subject": subject} | explanation


def _explanation(scenario: Scenario, name: str, subject: str) -> Json:
    row, game = EXPECTATIONS[name], variant_of(scenario)
    value = row.to_json(scenario)
    if row.reader == "count":
        return {"message": f"the engine also counts {value:,}"}
    if row.reader == "depths":
        return {"message": f"the engine also counts {value[subject]:,}"}
    if row.reader == "keyword":
        return {"message": f"the engine also finds {OUTCOME_WORDS[value].phrase}"}
    if not game.has_dice and not subject:
        return {"message": "the engine finds none either"}
    explain = game.explain_move if row.reader == "moves" else game.explain_turn
    explanation = explain(scenario.position, subject)
    return explanation.to_dict() | {"message": explanation.message, "reason": explanation.reason}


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
