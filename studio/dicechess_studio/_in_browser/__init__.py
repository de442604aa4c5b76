"""The Python side of the studio on a static site, which Pyodide runs."""

from .built_suites import BuiltSuites
from .worker import Worker

__all__ = ["BuiltSuites", "Worker"]
