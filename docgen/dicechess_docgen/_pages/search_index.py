"""The index for the scenario search. `static/matching.js` reads it."""

import json
from collections.abc import Iterable

from .._text import RULE_TITLES, catalog_tags, printable, to_move
from .listings import CatalogEntry

_MAX_TEXT_LENGTH = 4_500  # characters: a card's whole description, and the rest


def search_index(entries: Iterable[CatalogEntry]) -> bytes:
    """A script, not JSON: a page opened from disk may load scripts but may not fetch."""
    rows = json.dumps([_row(entry) for entry in entries], separators=(",", ":"))
    return f"window.dicechessScenarios={rows};\n".encode()


def _row(entry: CatalogEntry) -> dict[str, str | bool]:
    card, scenario = entry.card, entry.card.scenario
    rules = [RULE_TITLES[tag] for tag in catalog_tags(scenario) if tag in RULE_TITLES]
    words = [scenario.id, *scenario.tags, *rules, scenario.review_state, entry.suite.name]
    struck, absent = (" ".join(sorted(s)).replace("-", " ") for s in (card.struck, card.absent))
    return {
        "title": printable(scenario.title),
        "turn": to_move(scenario),
        "url": entry.url,
        "board": card.diagram.path,
        "dfen": scenario.dfen,
        "isAside": not card.game.is_default,
        "fails": card.fails,
        "struck": struck,
        "absent": absent,
        "words": printable(" ".join([*words, struck, scenario.description]), _MAX_TEXT_LENGTH),
    }
