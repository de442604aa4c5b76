"""The rulebook, ``rules.md``: finding it, reading its Markdown, and resolving its citations."""

from .citations import ScenarioIndex, UnresolvedError, cited_names
from .loading import RULEBOOK_NAME, find_rulebook, load_rulebooks

__all__ = [
    "RULEBOOK_NAME",
    "ScenarioIndex",
    "UnresolvedError",
    "cited_names",
    "find_rulebook",
    "load_rulebooks",
]
