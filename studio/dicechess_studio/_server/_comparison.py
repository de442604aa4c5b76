"""The expert's answer beside the engine's, and the corrections that would make them one."""

from collections.abc import Iterator
from itertools import islice

from dicechess import Explanation
from dicechess_scenarios import Difference, Result, Scenario, check_scenario, scenario_from_dict

from ._drafts import EXPECTATIONS, answer_of, fields_of
from ._requests import Json

_MOST_LISTED = 300  # more than any position has first moves


def compare(draft: Json) -> Json:
    result = check_scenario(scenario_from_dict(fields_of(draft)))
    listed = result.differences[:_MOST_LISTED]
    return {
        "status": result.status,
        "differences": [difference.to_dict() for difference in listed],
        "unlisted": len(result.differences) - len(listed) + result.omitted,
        "agreements": list(islice(_agreements(result), _MOST_LISTED)),
    }


def _agreements(result: Result) -> Iterator[Json]:
    scenario, position = result.scenario, result.scenario.position
    disputed = {(difference.field, difference.subject) for difference in result.differences}
    answer = answer_of(scenario)
    for name in ("expectedMoves", "legalTurns", "illegalTurns", "expectedResults", "expectedTurns"):
        explain = position.explain_move if name == "expectedMoves" else position.explain
        claims = answer[name] or ()
        if answer[name] == [] and name.startswith("expected") and result.status == "passed":
            claims = ("",)  # an empty list says that the side must pass
        for subject in claims:
            if (name, subject) not in disputed:
                yield _agreement(name, subject, explain(subject))
    count = scenario.expected_turn_count
    if count is not None and ("expectedTurnCount", "") not in disputed:
        yield {"field": "expectedTurnCount", "subject": "", "message": f"{count:,} in all"}


def _agreement(name: str, subject: str, why: Explanation) -> Json:
    return {"field": name, "subject": subject} | why.to_dict()


def corrected(draft: Json, only: tuple[str, str] | None = None) -> Json:
    """The answer with every difference, or only one field and subject, settled the engine's way.

    With no answer at all, it is the engine's first moves.
    """
    fields = fields_of(draft)
    if not has_answer(fields):
        fields["expectedMoves"] = []
    result = check_scenario(scenario_from_dict(fields))
    answer = answer_of(result.scenario) | {"answerSource": "engine"}
    for difference in result.differences:
        if only in (None, (difference.field, difference.subject)):
            _settle(answer, difference)
    if only is None and result.omitted:
        _count_instead(answer, result.scenario)
    return answer


def has_answer(fields: Json) -> bool:
    passes = [] in (fields["expectedMoves"], fields["expectedTurns"])
    return passes or fields["expectedTurnCount"] == 0 or any(fields[n] for n in EXPECTATIONS)


def _settle(answer: Json, difference: Difference) -> None:
    name, subject = difference.field, difference.subject
    if name == "expectedTurnCount":
        answer[name] = difference.actual
    elif name == "expectedResults" and difference.kind == "wrong":
        answer[name][subject] = difference.actual
    elif name == "expectedResults":
        del answer[name][subject]
    elif subject in answer[name]:
        answer[name].remove(subject)
    else:
        answer[name] = sorted([*answer[name], subject])
    opposite = {"legalTurns": "illegalTurns", "illegalTurns": "legalTurns"}.get(name)
    if opposite and subject not in answer[opposite]:
        answer[opposite].append(subject)


def _count_instead(answer: Json, scenario: Scenario) -> None:
    """Nobody could review a list of so many turns."""
    answer["expectedTurns"] = None
    answer["expectedTurnCount"] = scenario.position.count_turns()
