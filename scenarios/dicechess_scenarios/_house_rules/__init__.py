"""A team's deliberate differences from our rules, and what scenarios expect under them."""

from .deriving import derive, with_derived_answers
from .difference_examples import DifferenceExample, example_for
from .file import HOUSE_RULES_SCHEMA, check_house_rules_target, read_house_rules, write_house_rules
from .house_rules import HouseRules
from .variant import games_of

__all__ = [
    "HOUSE_RULES_SCHEMA",
    "DifferenceExample",
    "HouseRules",
    "check_house_rules_target",
    "derive",
    "example_for",
    "games_of",
    "read_house_rules",
    "with_derived_answers",
    "write_house_rules",
]
