from .atomic import write_atomically
from .encoding import decode, encode_like, read_bytes
from .limits import (
    MAX_CHECKED_PERFT_DEPTH,
    MAX_CONTAINERS,
    MAX_FILE_BYTES,
    MAX_ITEMS,
    MAX_NESTING,
    MAX_NUMBER_LENGTH,
    MAX_PERFT_NODES,
    MAX_PERFT_NODES_UNCOMPILED,
    MAX_PROBLEMS,
    MAX_SCENARIOS,
    MAX_TEXT_LENGTH,
    MAX_VALUES,
)
from .lines import Line, Tone, position_lines, roll_text, stderr_lines
from .locking import locked
from .problems import ConflictError, Problem, SuiteError, file_error, quoted, shortened
from .project import folders_up_to_project
from .targets import all_lines_have, check_target
from .text import literal
from .verdict import Verdict
from .words import counted, dice_names

__all__ = [
    "MAX_CHECKED_PERFT_DEPTH",
    "MAX_CONTAINERS",
    "MAX_FILE_BYTES",
    "MAX_ITEMS",
    "MAX_NESTING",
    "MAX_NUMBER_LENGTH",
    "MAX_PERFT_NODES",
    "MAX_PERFT_NODES_UNCOMPILED",
    "MAX_PROBLEMS",
    "MAX_SCENARIOS",
    "MAX_TEXT_LENGTH",
    "MAX_VALUES",
    "ConflictError",
    "Line",
    "Problem",
    "SuiteError",
    "Tone",
    "Verdict",
    "all_lines_have",
    "check_target",
    "counted",
    "decode",
    "dice_names",
    "encode_like",
    "file_error",
    "folders_up_to_project",
    "literal",
    "locked",
    "position_lines",
    "quoted",
    "read_bytes",
    "roll_text",
    "shortened",
    "stderr_lines",
    "write_atomically",
]
