"""The engine protocol, from both sides: asking an outside engine, and answering as one."""

from .client import OutsideEngine
from .in_python import PythonEngine
from .limits import DEFAULT_TIMEOUT, MAX_REPORT_BYTES
from .process import EngineStartError
from .schemas import find_misfit
from .server import reply_lines

__all__ = [
    "DEFAULT_TIMEOUT",
    "MAX_REPORT_BYTES",
    "EngineStartError",
    "OutsideEngine",
    "PythonEngine",
    "find_misfit",
    "reply_lines",
]
