from .discovery import is_suite_to_collect
from .engine import EngineRun
from .nodes import SuiteCollector, collect_bundled, suite_nodeid

__all__ = ["EngineRun", "SuiteCollector", "collect_bundled", "is_suite_to_collect", "suite_nodeid"]
