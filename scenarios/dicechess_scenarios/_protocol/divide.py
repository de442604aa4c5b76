"""The transports for classical engines that need no adapter: UCI engines and perft scripts.

Both can only *divide*: list the moves, each with its perft count. That answers ``moves`` and
``perft``, and the op ``divide``, which no other transport is sent.
"""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Callable

from .._model import EngineError
from .messages import Message, Reply, output_error
from .process import Command, EngineProcess, checked_timeout
from .session import Session

_COUNT = r"(\d[\d,]{0,25})"
_MOVE_LINE = re.compile(
    rf"(?:info (?:string )?)?([a-h][1-8][a-h][1-8][a-z]?)[\s:=-]+{_COUNT}(?: nodes)?", re.I
)
# UCI has no perft, so engines word the total as they like. Most follow Stockfish.
_TOTAL_LINE = re.compile(
    rf"\b(?:total|nodes|nodes searched|node count)[\s:=]+{_COUNT}"
    rf"|^{_COUNT}(?:$| nodes\b(?![/ ]?[ps]))",
    re.I,
)
_SEARCH_LINE = re.compile(rb"bestmove|info .*\bscore (?:cp|mate) ")
_MAX_LINE = 300  # characters that are looked at; a longer line is none of the above
_UCI_OUTPUT = '"go perft" should print "e2e4: 20" for each move, then "Nodes searched: N"'
_SCRIPT_OUTPUT = 'print a line such as "e2e4 20" for each move, a blank line, and the total'


class _Listing:
    """Gathers a divide from an engine's lines, and passes over any others."""

    def __init__(self, hint: str) -> None:
        self.counts: list[tuple[str, int]] = []
        self.total: int | None = None
        self._hint = hint

    def add(self, line: bytes) -> None:
        text = line[:_MAX_LINE].decode("utf-8-sig", errors="replace").strip()
        if found := _MOVE_LINE.fullmatch(text):
            self.counts.append((found[1], int(found[2].replace(",", ""))))
        elif self.total is None and (found := _TOTAL_LINE.search(text)):
            self.total = int((found[1] or found[2]).replace(",", ""))

    def reply_to(self, question: Message) -> Message:
        listed = sum(count for _, count in self.counts)
        if self.total is None:
            raise EngineError(f"the engine printed no total ({self._hint})")
        if self.total != listed:
            cause = f"the engine's total is {self.total:,}, and its moves add up to {listed:,}"
            raise EngineError(f"{cause} ({self._hint})")
        if question["op"] == "moves":  # a move that was tried and found illegal may have a 0
            return {"moves": [move for move, count in self.counts if count]}
        return {"perft": self.total, "divide": self.counts}


def _answer(question: Message, divide: Callable[[int, str, str], Reply]) -> Reply:
    if question.get("variant") != "classic" or question["op"] not in ("moves", "perft", "divide"):
        return Reply({"unsupported": True}, json.dumps(question))
    return divide(question.get("depth", 1), question["dfen"], " ".join(question.get("moves", ())))


class UciTransport(Session):
    """Sends ``position`` and ``go perft``. The engine need not answer ``uci`` or ``isready``."""

    _is_new = True
    _says_ready = False

    def send(self, question: Message) -> Reply:
        def divide(depth: int, fen: str, moves: str) -> Reply:
            commands = [f"position fen {fen}{moves and ' moves '}{moves}", f"go perft {depth}"]
            return self._exchange(
                "; ".join(commands),
                lambda process: self._talk(process, commands).reply_to(question),
            )

        return _answer(question, divide)

    def close(self, grace: float = 0) -> None:
        if self._process:
            self._process.input.write(b"quit\n")
        self._is_new, self._says_ready = True, False
        super().close(grace)

    def _talk(self, process: EngineProcess, commands: list[str]) -> _Listing:
        opening = ["uci", "isready"] if self._is_new else ["isready"] * self._says_ready
        self._is_new = False
        process.send("".join(f"{line}\n" for line in (*opening, *commands)), self.timeout)
        # Whatever followed the last total, such as a speed, ends at "readyok".
        while self._says_ready and process.read_line().strip() != b"readyok":
            pass
        listing = _Listing(_UCI_OUTPUT)
        while listing.total is None:
            line = process.read_line(_UCI_OUTPUT).strip()
            self._says_ready |= line == b"readyok"
            if _SEARCH_LINE.match(line):
                raise output_error("the engine searched instead", line, _UCI_OUTPUT)
            listing.add(line)
        return listing


class PerftScriptTransport:
    """Runs ``COMMAND DEPTH FEN [MOVES]`` for each request, as perftree does."""

    def __init__(self, command: str, timeout: float) -> None:
        self.timeout = checked_timeout(timeout)
        self._command = Command(command)

    def send(self, question: Message) -> Reply:
        def divide(depth: int, fen: str, moves: str) -> Reply:
            arguments = [str(depth), fen, *filter(None, [moves])]
            request, process = shlex.join(arguments), self._command.start(*arguments)
            try:
                return Reply(self._read(process).reply_to(question), request, process.stderr_tail)
            except EngineError as error:
                raise EngineError(
                    error.cause, request, process.stderr_tail(), error.kind, error.output
                ) from None
            finally:
                process.stop()

        return _answer(question, divide)

    def close(self, grace: float = 0) -> None:
        """Nothing runs between requests."""

    def _read(self, process: EngineProcess) -> _Listing:
        listing = _Listing(_SCRIPT_OUTPUT)
        process.send("", self.timeout)
        process.input.close()
        while line := process.next_line("the script must exit after its total"):
            listing.add(line)
        if process.has_failed:
            raise EngineError(f"the script {process.exit_within(0)}", kind="crash")
        return listing
