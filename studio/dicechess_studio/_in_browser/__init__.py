"""The Python side of the studio on a static site, which Pyodide runs."""

from .built_game import game_text
from .built_suites import BuiltSuites
from .warm_up import warm_up
from .worker import Worker

__all__ = ["BuiltSuites", "Worker", "game_text", "warm_up"]
