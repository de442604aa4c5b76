"""Both sides of the engine protocol: the client with its transports, and the server."""

from .answers import RemoteAnswers
from .bot import OutsideBot
from .client import EngineClient
from .export import EXPORT_SCHEMA, export_lines, write_export
from .house_operations import operations_of
from .limits import DEFAULT_TIMEOUT, MAX_REPORT_BYTES
from .messages import PROTOCOL_SCHEMA, RequestKind
from .process import EngineStartError
from .server import reply_lines
from .turn_tree import turns_of_tree

__all__ = [
    "DEFAULT_TIMEOUT",
    "EXPORT_SCHEMA",
    "MAX_REPORT_BYTES",
    "PROTOCOL_SCHEMA",
    "EngineClient",
    "EngineStartError",
    "OutsideBot",
    "RemoteAnswers",
    "RequestKind",
    "export_lines",
    "operations_of",
    "reply_lines",
    "turns_of_tree",
    "write_export",
]
