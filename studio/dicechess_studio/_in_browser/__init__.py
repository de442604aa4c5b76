"""The Python side of the studio on a static site, which Pyodide runs."""

from .archives import archive, text_archive
from .built_game import game_text
from .built_suites import INDEX_NAME, BuiltSuites
from .warm_up import warm_up
from .worker import Worker

__all__ = ["INDEX_NAME", "BuiltSuites", "Worker", "archive", "game_text", "text_archive", "warm_up"]
