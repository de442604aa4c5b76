"""The engine protocol, from both sides: asking an outside engine, and answering as one."""

from .bot import OutsideBot
from .client import OutsideEngine
from .export import EXPORT_SCHEMA, export_lines, write_export
from .in_python import PythonEngine
from .limits import DEFAULT_TIMEOUT, MAX_REPORT_BYTES
from .process import EngineStartError
from .schemas import PROTOCOL_SCHEMA, find_misfit
from .server import reply_lines

__all__ = [
    "DEFAULT_TIMEOUT",
    "EXPORT_SCHEMA",
    "MAX_REPORT_BYTES",
    "PROTOCOL_SCHEMA",
    "EngineStartError",
    "OutsideBot",
    "OutsideEngine",
    "PythonEngine",
    "export_lines",
    "find_misfit",
    "reply_lines",
    "write_export",
]
