"""The Jinja environment. Templates pass users' words through the `literal` filter."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from dicechess import PIECE_NAMES, square_name
from dicechess._names import color_name
from dicechess_docgen import _words
from dicechess_docgen._rules import RULE_TITLES, filed_as, rule_anchor
from dicechess_docgen._shelves import REVIEW_STATES
from dicechess_docgen._text import literal, page_title, paragraphs, slug
from dicechess_scenarios._words import counted
from dicechess_scenarios.rules import CLASSIC_RULES, RULES

TEMPLATES = Path(__file__).parent / "templates"
STATIC = Path(__file__).parent / "static"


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
        roll=_words.roll,
        sentence=_words.sentence,
        rules_named=_words.rules_named,
        castling=_words.castling,
        filed_as=filed_as,
        rule_anchor=rule_anchor,
    )
    environment.globals.update(
        RULES=RULES,
        CLASSIC_RULES=CLASSIC_RULES,
        RULE_TITLES=RULE_TITLES,
        PIECE_NAMES=PIECE_NAMES,
        REVIEW_STATES=REVIEW_STATES,
    )
    return environment


def render(template: str, **context: Any) -> Markup:
    return Markup(_environment().get_template(template).render(context))
