from .citations import ScenarioIndex, UnresolvedError, cited_names
from .loading import RULEBOOK_NAME, find_rulebook, load_rulebooks
from .markdown import section_of, without_front_matter

__all__ = [
    "RULEBOOK_NAME",
    "ScenarioIndex",
    "UnresolvedError",
    "cited_names",
    "find_rulebook",
    "load_rulebooks",
    "section_of",
    "without_front_matter",
]
