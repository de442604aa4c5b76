"""Converts between a scenario and its *draft*: the part of it that the editor may change."""

import hashlib
import json
from dataclasses import asdict

from dicechess_scenarios import Scenario
from dicechess_scenarios._model import EXPECTATIONS, standing_reviews

from .requests import Json, field, texts
from .setups import position_fields, setup_of


def draft_of(scenario: Scenario) -> Json:
    return {
        "title": scenario.title,
        "description": scenario.description,
        "tags": list(scenario.tags),
        "setup": setup_of(scenario.position, scenario.variant, scenario.fen_as_written),
        "answer": answer_of(scenario),
    }


def version_of(scenario: Scenario) -> Json:
    """For a table that sets two versions side by side. Each names the turns of its own position."""
    turns = (
        *(scenario.expected_moves or ()),
        *(scenario.expected_turns or ()),
        *scenario.legal_turns,
        *scenario.illegal_turns,
        *scenario.expected_results,
    )
    names = {turn: scenario.position.san(turn) for turn in turns}
    return {"dfen": scenario.dfen, "draft": draft_of(scenario), "names": names}


def answer_of(scenario: Scenario) -> Json:
    """The expectations and their source, under the names that they have in a file."""
    answer = {name: row.to_json(scenario) for name, row in EXPECTATIONS.items()}
    return answer | authorship_of(scenario)


def authorship_of(scenario: Scenario) -> Json:
    return {
        "answerSource": scenario.answer_source,
        "correctedAfterEngine": scenario.corrected_after_engine or None,
    }


def given(answer: Json) -> list[str]:
    """The names of the expectations that are set. 0 counts, as does an empty list of all moves."""
    return [
        name
        for name, row in EXPECTATIONS.items()
        if (
            answer.get(name) not in (None, "")
            if row.comparison in ("all", "one")
            else answer.get(name)
        )
    ]


def fields_of(draft: Json) -> Json:
    """Convert a draft to a scenario's fields, without validating them. None omits a field."""
    answer = field(draft, "answer", dict)
    names = given(answer)
    needs_dice = not names or any(EXPECTATIONS[name].needs_dice for name in names)
    return {
        "title": field(draft, "title", str, ""),
        "description": field(draft, "description", str, ""),
        "tags": texts(draft, "tags"),
        **position_fields(field(draft, "setup", dict), needs_dice),
        **{name: answer[name] if name in names else None for name in EXPECTATIONS},
        "answerSource": answer.get("answerSource"),
        "correctedAfterEngine": answer.get("correctedAfterEngine") or None,
    }


def scenario_fields(scenario: Scenario) -> Json:
    """The fields that the editor would write for a scenario."""
    fields = fields_of(draft_of(scenario))
    return {name: value for name, value in fields.items() if value is not None}


def content_of(scenario: Scenario) -> Json:
    """The fields that a review covers."""
    names = ("variant", "fen", "dice", *EXPECTATIONS)
    return {name: value for name, value in scenario_fields(scenario).items() if name in names}


def revision(scenario: Scenario) -> str:
    """A hash of the draft. It ignores reviews, so that someone else's review blocks no save."""
    return hashlib.sha256(json.dumps(draft_of(scenario), sort_keys=True).encode()).hexdigest()[:16]


def verdicts_of(scenario: Scenario) -> Json:
    return {
        "digest": scenario.digest,
        "reviewState": scenario.review_state,
        "standing": [asdict(review) for review in standing_reviews(scenario)],
        "reviews": [asdict(review) for review in scenario.reviews],
    }


def stored(suite: str, scenario: Scenario) -> Json:
    """Everything that the editor shows about a stored scenario."""
    return {
        "suite": suite,
        "id": scenario.id,
        "revision": revision(scenario),
        "dfen": scenario.dfen,
        **verdicts_of(scenario),
        "warnings": scenario.warnings,
        "draft": draft_of(scenario),
    }
