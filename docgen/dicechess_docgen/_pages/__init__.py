"""The catalog's source files: listings, rules, faults, engines and house rules."""

from .card_cache import CardCache
from .catalog import Catalog, catalog_files
from .citations import Evidence, ShownStatement, figure_html
from .engines import read_reports
from .frame import PAGE_START, for_zensical, frame_html, link_to_sources, navigation, page_beside
from .house_rules import load_house_rules
from .listings import card_links, permalink
from .templates import STATIC, TEMPLATES, static_digest

__all__ = [
    "PAGE_START",
    "STATIC",
    "TEMPLATES",
    "CardCache",
    "Catalog",
    "Evidence",
    "ShownStatement",
    "card_links",
    "catalog_files",
    "figure_html",
    "for_zensical",
    "frame_html",
    "link_to_sources",
    "load_house_rules",
    "navigation",
    "page_beside",
    "permalink",
    "read_reports",
    "static_digest",
]
