"""The engine client. Checks, hunts, diagnoses and matches all ask their engine through it."""

from __future__ import annotations

import math
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, Self

from .._model import DeclinedError, EngineError, EngineFailureKind, UnsupportedError
from .._variants import DEFAULT_VARIANT, VARIANTS
from . import limits
from .answers import RemoteAnswers, parse_answer
from .divide import PerftScriptTransport, UciTransport
from .in_process import ObjectTransport
from .json_lines import JsonLinesTransport
from .messages import Message, Reply, RequestKind, kind_of, simplest
from .request_log import Exchange, RequestLog, RequestStatus
from .session import Session

if TYPE_CHECKING:
    from .._model import Scenario


class Transport(Protocol):
    """Carries a request to an engine, and its reply back, both as the protocol's messages."""

    def send(self, question: Message) -> Reply:
        """Raises `EngineError` if no reply came, or `EngineStartError` if none ever can."""

    def close(self, grace: float = 0) -> None:
        """Stop the engine, allowing it so many seconds to exit. A later request restarts it."""


_TRANSPORTS: dict[str, Callable[[str, float], Transport]] = {
    "engine": JsonLinesTransport,
    "uci": UciTransport,
    "perft-script": PerftScriptTransport,
}


class EngineClient:
    """An `Engine` that sends requests over a transport, and records each in `log`.

    A question that the log shows as answered or declined is not sent again.

    This class alone decides when to give up:

    - If requests of one kind get no reply `MAX_FAILURES_IN_A_ROW` times, and neither does the
      simplest request of that kind, all later ones fail without being sent.
    - A question that no scenario needs, such as a hunt's, is *optional*. It is not sent once
      crashes, time-outs and restarts have cost optional questions ``patience`` seconds, or if the
      engine has declined its kind `MAX_DECLINES` times and never answered it.
    """

    def __init__(self, transport: Transport, patience: float = math.inf) -> None:
        # A UCI engine or a perft script. It alone is asked to divide, and only in valid positions.
        self.divides = isinstance(transport, UciTransport | PerftScriptTransport)
        self.traces_left = limits.MAX_TRACES
        self.log = RequestLog()
        self._transport = transport
        self._patience = patience
        self._seconds_lost = 0.0
        self._needs_restart = False
        self._failures_in_a_row: Counter[RequestKind] = Counter()
        self._given_up: dict[RequestKind, EngineFailureKind] = {}

    @classmethod
    def for_command(
        cls, command: str, timeout: float | None = None, speaks: str = "engine"
    ) -> Self:
        """For a program that the option ``speaks`` named. Any call may raise `EngineStartError`."""
        timeout = limits.DEFAULT_TIMEOUT if timeout is None else timeout
        patience = max(limits.MAX_LOST_TIMEOUTS * timeout, limits.MIN_LOST_SECONDS)
        return cls(_TRANSPORTS[speaks](command, timeout), patience)

    @classmethod
    def for_object(cls, engine: object) -> Self:
        """For a Python object. Raises `TypeError` if it has no method for any op."""
        return cls(ObjectTransport(engine))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        self._transport.close(0 if error_type else limits.EXIT_GRACE)

    def close(self) -> None:
        """Stop the engine and every process that it started."""
        self._transport.close(limits.EXIT_GRACE)

    def set_timeout(self, seconds: float) -> None:
        """Change how long later requests may take, if the engine is a program."""
        if isinstance(self._transport, Session | PerftScriptTransport):
            self._transport.timeout = seconds

    def restart(self) -> None:
        """Put the next questions to a new process, even those that were answered before."""
        self.close()
        self.log.forget_answers()

    def __call__(self, scenario: Scenario) -> RemoteAnswers:
        return self.about(scenario.fen_as_written, scenario.variant)

    def about(
        self, dfen: str, variant: str = DEFAULT_VARIANT, *, optional: bool = False
    ) -> RemoteAnswers:
        """The engine's answers about a position, which is sent exactly as it is given.

        An engine that `divides` was not written for our tests, and may crash on a void castling
        right. It gets the position without such rights and targets, which has the same moves.
        """
        if self.divides:
            position = VARIANTS[variant].position(dfen)
            if why := VARIANTS[variant].why_unreachable(position):
                return RemoteAnswers(partial(_refuse_to_send, why), dfen, variant)
            dfen = position.dfen()
        return RemoteAnswers(partial(self._ask, optional=optional), dfen, variant)

    def try_to_start(self) -> None:
        """Raise `EngineStartError` now, if the first request would."""
        game = {"variant": "classic"} if self.divides else {}
        with suppress(EngineError):
            self._transport.send(simplest({"op": "moves"} | game))

    @property
    def is_out_of_patience(self) -> bool:
        return self._seconds_lost > self._patience

    def is_worth_asking(self, variant: str, op: str) -> bool:
        """Whether an optional question of this kind would be sent."""
        kind = RequestKind(variant, op)
        return not (
            self.is_out_of_patience or kind in self._given_up or self._always_declines(kind)
        )

    def _always_declines(self, kind: RequestKind) -> bool:
        declined, answered = self.log.count(*kind, "declined"), self.log.count(*kind, "answered")
        return declined >= limits.MAX_DECLINES and not answered

    def _ask(self, question: Message, optional: bool) -> Any:
        exchange = self.log.find(question)
        if exchange is None or exchange.failure:
            self._raise_if_given_up(question, optional)
            began, restarts = time.monotonic(), self._needs_restart
            self.log.add(exchange := self._send(question))
            if optional and (restarts or self._needs_restart):
                self._seconds_lost += time.monotonic() - began
        if failure := exchange.failure:
            raise EngineError(
                failure.cause, failure.request, failure.stderr, failure.kind, failure.output
            )
        if exchange.status == "declined":
            raise _declined(kind_of(question))
        return exchange.answer

    def _raise_if_given_up(self, question: Message, optional: bool) -> None:
        kind = kind_of(question)
        if optional and self.is_out_of_patience:
            raise EngineError("not asked: crashes and time-outs have taken too long")
        if optional and self._always_declines(kind):
            raise _declined(kind)
        if self._failures_in_a_row[kind] >= limits.MAX_FAILURES_IN_A_ROW:
            self._failures_in_a_row[kind] = 0
            try:  # the log leaves this out, since the engine is not judged by it
                self._transport.send(simplest(question))
            except EngineError as error:
                self._given_up[kind] = error.kind
        if kind in self._given_up:
            raise EngineError(
                f"not asked: the engine failed on {kind} {limits.MAX_FAILURES_IN_A_ROW} times "
                "in a row, and then on the simplest position",
                kind=self._given_up[kind],
            )

    def _send(self, question: Message) -> Exchange:
        kind = kind_of(question)
        self._failures_in_a_row[kind] += 1
        self._needs_restart = True
        try:
            reply = self._transport.send(question)
            self._failures_in_a_row[kind] = 0
            self._needs_restart = False
            if reply.is_unsupported:
                return Exchange(question, "declined")
            size = sum(len(value) for value in reply.body.values() if isinstance(value, list))
            return Exchange(question, "answered", parse_answer(reply, kind), size=size)
        except EngineError as error:
            status: RequestStatus = "error" if error.kind == "reply" else error.kind
            return Exchange(question, status, failure=error.failure)


def _refuse_to_send(why: str, question: Message) -> None:
    if question["op"] in ("moves", "perft", "divide"):
        raise UnsupportedError(f"not sent, since no game reaches this position: {why}")
    raise _declined(kind_of(question))


def _declined(kind: RequestKind) -> DeclinedError:
    return DeclinedError(f"the engine does not answer {kind}")
