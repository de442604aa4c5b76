"""The transport for an engine that runs as a process and speaks JSON lines."""

from __future__ import annotations

import json

from .._model import EngineError
from .messages import Message, Reply, output_error
from .process import EngineProcess
from .session import Session

_UCI_SECONDS = 5.0  # for an engine that has failed its first request to show that it speaks UCI


class JsonLinesTransport(Session):
    _last_id = 0

    def send(self, question: Message) -> Reply:
        self._last_id += 1
        request = json.dumps({"id": self._last_id, **question})
        try:
            return self._exchange(request, lambda process: self._talk(process, request))
        except EngineError:
            if self._last_id == 1 and self._speaks_uci():
                hint = "give it to --uci, or to --dicechess-uci under pytest"
                raise self._command.start_error(f"it speaks UCI, not JSON lines: {hint}") from None
            raise

    def _talk(self, process: EngineProcess, request: str) -> Message:
        process.send(f"{request}\n", self.timeout)
        body = _decode(process.read_line(), self._last_id)
        if stray := process.stray_output():
            raise output_error("the engine wrote more after its reply", stray)
        return body

    def _speaks_uci(self) -> bool:
        process = self._command.start()
        process.send("uci\nquit\n", min(self.timeout, _UCI_SECONDS))
        process.input.close()
        try:
            while process.read_line().strip() != b"uciok":
                pass
        except EngineError:
            return False
        finally:
            process.stop()
        return True


def _decode(line: bytes, request_id: int) -> Message:
    body, hint = None, "send logs to standard error"
    try:
        body = json.loads(line.decode("utf-8-sig").strip())
    except json.JSONDecodeError as error:
        if error.doc.startswith("{") and error.pos == len(error.doc):  # the rest is on later lines
            hint = "write each reply on one line, without pretty-printing"
    except (ValueError, RecursionError):
        pass
    if not isinstance(body, dict):
        raise output_error("the engine wrote a line that is not a JSON object", line, hint)
    if body.get("id") != request_id or body["id"] is True:
        raise output_error(f"the reply has the wrong id, not {request_id}", line)
    return body
