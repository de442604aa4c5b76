"""The catalog's source files: listings, rules, faults, engines and house rules."""

from .catalog import Catalog, catalog_files
from .engines import read_reports
from .house_rules import load_house_rules
from .listings import card_links, permalink
from .templates import STATIC, TEMPLATES

__all__ = [
    "STATIC",
    "TEMPLATES",
    "Catalog",
    "card_links",
    "catalog_files",
    "load_house_rules",
    "permalink",
    "read_reports",
]
