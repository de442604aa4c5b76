from .discovery import Discovery
from .engine import EngineRun
from .nodes import SuiteCollector, collect_bundled, suite_nodeid
from .rulebook import RulebookCollector

__all__ = [
    "Discovery",
    "EngineRun",
    "RulebookCollector",
    "SuiteCollector",
    "collect_bundled",
    "suite_nodeid",
]
