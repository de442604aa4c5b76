"""The index for the search of statements and scenarios. `static/matching.js` reads it."""

import json
from collections.abc import Iterable

from dicechess_scenarios._model import Statement

from .._text import RULE_TITLES, catalog_tags, printable, to_move
from .citations import ShownStatement
from .listings import CatalogEntry

_MAX_TEXT_LENGTH = 4_500  # characters: a card's whole description, and the rest


def search_index(
    entries: Iterable[CatalogEntry], statements: Iterable[tuple[Statement, ShownStatement]]
) -> bytes:
    """A script, not JSON: a page opened from disk may load scripts but may not fetch."""
    rows = json.dumps([_row(entry) for entry in entries], separators=(",", ":"))
    rules = json.dumps([_statement_row(*pair) for pair in statements], separators=(",", ":"))
    return f"window.dicechessScenarios={rows};\nwindow.dicechessStatements={rules};\n".encode()


def _statement_row(statement: Statement, shown: ShownStatement) -> dict[str, str | bool]:
    cards = [evidence.card for evidence in shown.evidence if evidence.card]
    return {
        "title": printable(statement.text, 600),
        "turn": printable(statement.section.title),
        "url": f"rules.html#{statement.anchor}",
        "dfen": "",
        "isAside": not any(card.game.is_default for card in cards),
        "fails": shown.status == "failed",
        "struck": "",
        "absent": "",
        "words": printable(" ".join(card.scenario.title for card in cards), _MAX_TEXT_LENGTH),
    }


def _row(entry: CatalogEntry) -> dict[str, str | bool]:
    card, scenario = entry.card, entry.card.scenario
    rules = [RULE_TITLES[tag] for tag in catalog_tags(scenario) if tag in RULE_TITLES]
    words = [scenario.id, *scenario.tags, *rules, scenario.review_state, entry.suite.name]
    struck, absent = (" ".join(sorted(s)).replace("-", " ") for s in (card.struck, card.absent))
    return {
        "title": printable(scenario.title),
        "turn": to_move(scenario),
        "url": entry.url,
        "board": card.diagram.address,
        "dfen": scenario.dfen,
        "isAside": not card.game.is_default,
        "fails": card.fails,
        "struck": struck,
        "absent": absent,
        "words": printable(" ".join([*words, struck, scenario.description]), _MAX_TEXT_LENGTH),
    }
