"""The Jinja environment. Templates pass users' words through the `literal` filter."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from dicechess import PIECE_NAMES, color_name, square_name
from dicechess_scenarios._base import counted
from dicechess_scenarios._model import EXPECTATIONS
from dicechess_scenarios._variants import VARIANTS
from dicechess_scenarios.rules import CLASSIC_RULES, RULES

from .._text import (
    RULE_TITLES,
    castling,
    filed_as,
    literal,
    page_title,
    paragraphs,
    roll,
    rule_anchor,
    sentence,
    slug,
)
from .listings import REVIEW_STATES

TEMPLATES = Path(__file__).parents[1] / "templates"
STATIC = Path(__file__).parents[1] / "static"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        literal=literal,
        paragraphs=paragraphs,
        page_title=page_title,
        slug=slug,
        counted=counted,
        square=square_name,
        colour=color_name,
        roll=roll,
        sentence=sentence,
        castling=castling,
        filed_as=filed_as,
        rule_anchor=rule_anchor,
    )
    environment.globals.update(
        EXPECTATIONS=EXPECTATIONS,
        VARIANTS=VARIANTS,
        RULES=RULES,
        CLASSIC_RULES=CLASSIC_RULES,
        RULE_TITLES=RULE_TITLES,
        PIECE_NAMES=PIECE_NAMES,
        REVIEW_STATES=REVIEW_STATES,
    )
    return environment


def render(template: str, **context: Any) -> Markup:
    return Markup(_environment().get_template(template).render(context))
