"""The catalog's source files: listings, rules, faults, engines and house rules."""

from .card_cache import CardCache
from .catalog import Catalog, catalog_files
from .engines import read_reports
from .frame import PAGE_START, for_zensical, navigation
from .house_rules import load_house_rules
from .listings import card_links, permalink
from .templates import STATIC, TEMPLATES

__all__ = [
    "PAGE_START",
    "STATIC",
    "TEMPLATES",
    "CardCache",
    "Catalog",
    "card_links",
    "catalog_files",
    "for_zensical",
    "load_house_rules",
    "navigation",
    "permalink",
    "read_reports",
]
