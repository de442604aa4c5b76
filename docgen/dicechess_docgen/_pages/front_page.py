"""The front page, which is for players: how the game goes, and then the ways into the boards."""

from dicechess_scenarios import Library

from .._text import RULE_TITLES, catalog_tags
from .files import Pages
from .indexes import Indexes
from .listings import Listing
from .rulebook import RulebookHtml
from .rules import RulesPages, is_bundled_text

_TOOLS = ("dfen", "perft", "classic-perft")  # rules that matter only to a programmer


def add_front_page(
    pages: Pages,
    library: Library,
    rules: RulesPages,
    html: RulebookHtml,
    indexes: Indexes,
    *,
    suites: list[Listing],
    core: Listing,
) -> None:
    drawn = map(rules.evidence_for, rules.rulebooks[0].figures)
    figures = [evidence.card for figure in drawn for evidence in figure if evidence.card]
    figures = [card for card in figures if card.scenario.digest == card.scenario.stored_digest]
    # The maximum rule is the one that a chess player does not expect.
    telling = (card for card in figures if catalog_tags(card.scenario)[:1] == ["maximum"])
    is_bundled = not library.rulebook or is_bundled_text(rules.rulebooks[0].text)
    pages.add(
        "index.md",
        "index.md.jinja",
        rules=html,
        has_own_rules=not is_bundled,
        is_bundled=is_bundled and not (library.house_rules and library.house_rules.changes_play),
        example=next(telling, figures[0] if figures else None),
        indexes=indexes,
        topics={
            rule: indexes.tags[rule]
            for rule in RULE_TITLES
            if rule in indexes.tags and rule not in _TOOLS
        },
        suites=[suite for suite in suites if not suite.entries or not _is_for_programmers(suite)],
        cited=core if library.rulebook else None,
        house_rules=library.house_rules,
        problems=library.problems,
        unread=library.unchecked,
    )


def _is_for_programmers(suite: Listing) -> bool:
    scenarios = (entry.card.scenario for entry in suite.entries)
    return all(s.expected_perft or set(_TOOLS) & set(catalog_tags(s)[:1]) for s in scenarios)
