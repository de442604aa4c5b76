"""The answering side of the protocol: one reply for each line, valid or not."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Mapping
from typing import BinaryIO

from dicechess import DiceChessError

from .._model import first_error
from .._variants import DEFAULT_VARIANT
from .limits import MAX_REQUEST_BYTES
from .messages import PROTOCOL_SCHEMA, Message
from .operations import OPERATIONS, Operation

Operations = Mapping[str, Mapping[str, Operation]]  # by variant, then by op

_REQUESTS = {  # the definitions in the schema, for ops that take more than a position
    "apply": "applyRequest",
    "perft": "perftRequest",
    "best": "bestRequest",
    "tree": "begunRequest",
    "spendable": "begunRequest",
}


def reply_lines(requests: BinaryIO, operations: Operations = OPERATIONS) -> Iterator[str]:
    """A line of ASCII for each line that is not blank. The next is read only when asked for."""
    while line := requests.readline(MAX_REQUEST_BYTES + 1):
        if len(line) > MAX_REQUEST_BYTES:
            while line and not line.endswith(b"\n"):
                line = requests.readline(MAX_REQUEST_BYTES)
            reply = _unreadable(f"a request may have at most {MAX_REQUEST_BYTES:,} bytes")
        elif line.strip():
            reply = _reply(line, operations)
        else:
            continue
        yield json.dumps(reply) + "\n"


def _reply(line: bytes, operations: Operations) -> Message:
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return _unreadable("the request is not UTF-8")
    except (ValueError, RecursionError) as error:
        return _unreadable(f"the request is not JSON: {error}")
    if not isinstance(request, dict):
        return _unreadable("a request must be a JSON object")
    request_id = request.get("id")
    if not _is_valid_id(request_id):
        return _unreadable('"id" must be a number or a string')
    return {"id": request_id, **_answer(request, operations)}


def _answer(request: Message, operations: Operations) -> Message:
    """The reply to a decoded request, without its id."""
    try:
        _require(request, "request")
        op = request["op"]
        if not (operation := operations[request.get("variant", DEFAULT_VARIANT)].get(op)):
            return {"unsupported": True}
        _require(request, _REQUESTS.get(op, "positionRequest"))
        return operation(request)
    except DiceChessError as error:
        return {"error": str(error)}


def _require(request: Message, definition: str) -> None:
    if error := first_error(request, PROTOCOL_SCHEMA, definition):
        raise DiceChessError(f'"{error.place}" {error.message}')


def _is_valid_id(request_id: object) -> bool:
    if isinstance(request_id, float):
        return math.isfinite(request_id)
    return not isinstance(request_id, list | dict)


def _unreadable(cause: str) -> Message:
    return {"id": None, "error": cause}
