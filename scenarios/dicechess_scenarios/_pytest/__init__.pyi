from .discovery import Discovery
from .engine import EngineRun
from .nodes import SuiteCollector, collect_bundled, suite_nodeid

__all__ = ["Discovery", "EngineRun", "SuiteCollector", "collect_bundled", "suite_nodeid"]
