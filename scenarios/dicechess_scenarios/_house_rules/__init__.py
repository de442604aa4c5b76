"""A team's deliberate differences from our rules, and what scenarios expect under them."""

from .checking import check_under
from .deriving import Derivation, derive
from .difference_examples import DifferenceExample, example_for
from .file import HOUSE_RULES_SCHEMA, check_house_rules_target, read_house_rules, write_house_rules
from .house_rules import HouseRules

__all__ = [
    "HOUSE_RULES_SCHEMA",
    "Derivation",
    "DifferenceExample",
    "HouseRules",
    "check_house_rules_target",
    "check_under",
    "derive",
    "example_for",
    "read_house_rules",
    "write_house_rules",
]
