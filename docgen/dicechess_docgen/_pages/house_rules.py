"""The page that compares a team's house rules with the standard rules."""

from os import PathLike
from pathlib import Path

from dicechess_scenarios import SuiteError
from dicechess_scenarios._checking import BOOKKEEPING
from dicechess_scenarios._house_rules import HouseRules, example_for, read_house_rules

from .._cards import draw_house_rule
from .._errors import BuildError
from .files import Pages
from .listings import Listing
from .templates import render

_DIFFERENCES_PER_PAGE = 30


def load_house_rules(path: str | PathLike[str]) -> HouseRules:
    try:
        return read_house_rules(Path(path))
    except SuiteError as error:
        raise BuildError(str(error)) from error


def add_house_rules_page(pages: Pages, rules: HouseRules) -> None:
    cards = []
    for rule in (draw_house_rule(example_for(fault)) for fault in rules.faults):
        pages.add_diagrams(rule.diagrams)
        cards.append(render("house-rule.html.jinja", rule=rule, studio=pages.studio))
    note = (
        "Where this game differs from standard Dice Chess. Each difference is shown alone, on a "
        "small board. The rest of this catalog plays by all of them."
    )
    title = f"House rules: {rules.title}" if rules.title else "House rules"
    pages.add_series(
        Listing("house-rules/index", title, note),
        "house-rules.md.jinja",
        cards,
        _DIFFERENCES_PER_PAGE,
        layout="cards",
        count=len(cards),
        dice=rules.dice,
        ignored=[BOOKKEEPING[kind] for kind in rules.ignore],
    )
