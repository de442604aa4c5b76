"""The Jinja environment. Templates pass user text through the `literal` filter."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from dicechess import PIECE_LETTERS, PIECE_NAMES, color_name, square_name
from dicechess_scenarios._base import counted
from dicechess_scenarios._model import EXPECTATIONS
from dicechess_scenarios._reports import as_published
from dicechess_scenarios._variants import VARIANTS, Variant
from dicechess_scenarios.rules import CLASSIC_RULES, RULES

from .._text import (
    RULE_TITLES,
    castling,
    catalog_tag,
    literal,
    moves_html,
    page_title,
    paragraphs,
    reported_html,
    rule_anchor,
    sentence,
    sentence_html,
    slug,
    to_move,
)
from .indexes import REVIEW_STATES

TEMPLATES = Path(__file__).parents[1] / "templates"
STATIC = Path(__file__).parents[1] / "static"


@cache
def static_digest() -> str:
    """Goes in the addresses of scripts and styles, since even a reload keeps cached ones."""
    contents = [path.read_bytes() for path in sorted(STATIC.iterdir())]
    return hashlib.sha256(b"".join(contents)).hexdigest()[:8]


def _ask_address(dfen: str, game: Variant, turn: str = "") -> str:
    """The ask page with this question, from the catalog's front page."""
    query = {"dfen": dfen, "variant": "" if game.is_default else game.name, "turn": turn}
    given = {name: value for name, value in query.items() if value}
    return "studio/?" + urlencode({"view": "ask"} | given, safe="/", errors="replace")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        literal=literal,
        as_published=as_published,
        paragraphs=paragraphs,
        page_title=page_title,
        slug=slug,
        counted=counted,
        square=square_name,
        colour=color_name,
        to_move=to_move,
        sentence=sentence,
        moves=moves_html,
        worded=sentence_html,
        reported=reported_html,
        castling=castling,
        catalog_tag=catalog_tag,
        rule_anchor=rule_anchor,
        ask_address=_ask_address,
    )
    environment.globals.update(
        EXPECTATIONS=EXPECTATIONS,
        VARIANTS=VARIANTS,
        RULES=RULES,
        CLASSIC_RULES=CLASSIC_RULES,
        RULE_TITLES=RULE_TITLES,
        PIECE_LETTERS=PIECE_LETTERS,
        PIECE_NAMES=PIECE_NAMES,
        REVIEW_STATES=REVIEW_STATES,
        STATIC_DIGEST=static_digest(),
    )
    return environment


def render(template: str, **context: Any) -> Markup:
    return Markup(_environment().get_template(template).render(context))


def macro(template: str, name: str, *arguments: object) -> Markup:
    return Markup(getattr(_environment().get_template(template).module, name)(*arguments))
