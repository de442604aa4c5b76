"""The engine protocol, from both sides: asking an outside engine, and answering as one."""

from .bot import OutsideBot
from .client import OutsideEngine
from .export import EXPORT_SCHEMA, export_lines, write_export
from .in_python import PythonEngine
from .limits import DEFAULT_TIMEOUT, MAX_REPORT_BYTES
from .messages import PROTOCOL_SCHEMA
from .process import EngineStartError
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
    "reply_lines",
    "write_export",
]
