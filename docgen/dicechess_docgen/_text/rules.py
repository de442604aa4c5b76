"""The rules of both games under one set of names, which are the anchors on the rules page."""

from dicechess_scenarios import Scenario
from dicechess_scenarios._variants import VARIANTS, Games, variant_of


def rule_titles(games: Games) -> dict[str, str]:
    """Games that share a rule share its anchor, and the first of them names it."""
    titles: dict[str, str] = {}
    for variant in games.values():
        game = "" if variant.is_default else f" ({VARIANTS[variant.name].title.lower()})"
        for rule, title in variant.rules.items():
            titles.setdefault(variant.anchor(rule), title + game)
    return titles


RULE_TITLES = rule_titles(VARIANTS)


def rule_anchor(rule: str | None, scenario: Scenario) -> str | None:
    """Where a rule of the scenario's own game is stated, if it is one."""
    variant = variant_of(scenario)
    return variant.anchor(rule) if rule and rule in variant.rules else None


def catalog_tag(tag: str, scenario: Scenario) -> str:
    """The tag's name in the catalog, such that no scenario shows a rule of the other game."""
    foreign = f"{scenario.variant}-{tag}" if tag in RULE_TITLES else tag
    return rule_anchor(tag, scenario) or foreign


def catalog_tags(scenario: Scenario) -> list[str]:
    return list(dict.fromkeys(catalog_tag(tag, scenario) for tag in scenario.tags))
