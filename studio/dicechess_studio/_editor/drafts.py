"""Between a scenario and its *draft*, which is the part of it that the editor may change."""

import hashlib
import json
import re
from dataclasses import asdict

from dicechess import mirror_turn
from dicechess_scenarios import Scenario
from dicechess_scenarios._model import EXPECTATIONS

from .requests import Json, field, texts
from .setups import mirrored_dfen, position_fields, setup_of

_ANSWER = (*EXPECTATIONS, "answerSource")
_COLOURS = {"White": "Black", "white": "black", "Light": "Dark", "light": "dark"}
_OTHER_COLOUR = _COLOURS | {other: colour for colour, other in _COLOURS.items()}
_COLOUR_OR_SQUARES = re.compile(
    r"\b(?:[Ww]hite|[Bb]lack|(?:[Ll]ight|[Dd]ark)(?=[- ]square)|(?:[a-h][1-8])+[nbrq]?)\b"
)
_OTHER_RANK = str.maketrans("12345678", "87654321")


def draft_of(scenario: Scenario) -> Json:
    return {
        "title": scenario.title,
        "description": scenario.description,
        "tags": list(scenario.tags),
        "setup": setup_of(scenario.position, scenario.variant),
        "answer": answer_of(scenario),
    }


def answer_of(scenario: Scenario) -> Json:
    """The expectations and their source, under the names that they have in a file."""
    answer = {name: row.to_json(scenario) for name, row in EXPECTATIONS.items()}
    return answer | {"answerSource": scenario.answer_source}


def fields_of(draft: Json) -> Json:
    """A draft as a scenario's fields, for the one reader to judge. None leaves a field out."""
    answer = field(draft, "answer", dict)
    return {
        "title": field(draft, "title", str, ""),
        "description": field(draft, "description", str, ""),
        "tags": texts(draft, "tags"),
        **position_fields(field(draft, "setup", dict)),
        **{name: answer.get(name) for name in _ANSWER},
    }


def revision(scenario: Scenario) -> str:
    """Changes with the draft. A review by someone else is no reason to refuse a save."""
    return hashlib.sha256(json.dumps(draft_of(scenario), sort_keys=True).encode()).hexdigest()[:16]


def stored(suite: str, scenario: Scenario) -> Json:
    """All that the editor and the review queue show of a scenario in a file."""
    return {
        "suite": suite,
        "id": scenario.id,
        "revision": revision(scenario),
        "digest": scenario.digest,
        "dfen": scenario.dfen,
        "reviewState": scenario.review_state,
        "reviews": [asdict(review) for review in scenario.reviews],
        "warnings": scenario.warnings,
        "draft": draft_of(scenario),
    }


def twin_of(scenario: Scenario) -> Json:
    """The draft with colours swapped and ranks reversed, in its words too."""
    answer = answer_of(scenario)
    for name, row in EXPECTATIONS.items():
        if isinstance(answer[name], list):
            answer[name] = [mirror_turn(turn) for turn in answer[name]]
        elif row.reader == "results":
            answer[name] = {
                mirror_turn(turn): mirrored_dfen(after, scenario.position)
                for turn, after in answer[name].items()
            }
    title = _mirrored_words(scenario.title)
    return {
        "title": f"{title} (mirrored)" if title == scenario.title else title,
        "description": _mirrored_words(scenario.description),
        "tags": list(scenario.tags),
        "setup": setup_of(scenario.position.mirrored(), scenario.variant),
        "answer": answer,
    }


def _mirrored_words(text: str) -> str:
    return _COLOUR_OR_SQUARES.sub(
        lambda word: _OTHER_COLOUR.get(word[0]) or word[0].translate(_OTHER_RANK), text
    )
