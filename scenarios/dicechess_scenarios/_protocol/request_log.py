"""The record of what an engine was asked, and what came of each request."""

from __future__ import annotations

import json
from collections import Counter, OrderedDict, defaultdict
from typing import Any, Literal, NamedTuple

from .._model import EngineFailure
from . import limits
from .messages import Message, RequestKind, kind_of

RequestStatus = Literal["answered", "declined", "error", "crash", "timeout"]

_OVERHEAD = 5  # an exchange takes about as much memory as this many listed turns


class Exchange(NamedTuple):
    """One request and its outcome.

    Attributes:
        status: ``error`` covers an error reply and any reply that breaks the protocol. An
            ``apply`` that refuses a turn has answered.
        answer: The parsed answer, if there is one.
        failure: What went wrong, if anything did.
        size: The number of moves, turns or positions in the answer.
    """

    question: Message
    status: RequestStatus
    answer: Any = None
    failure: EngineFailure | None = None
    size: int = 0


class RequestLog:
    """Counts every request, and keeps the latest exchanges within a fixed amount of memory.

    Attributes:
        counts: For each game and op, how many requests ended in each status.
    """

    def __init__(self) -> None:
        self.counts: defaultdict[RequestKind, Counter[RequestStatus]] = defaultdict(Counter)
        self._exchanges: OrderedDict[str, Exchange] = OrderedDict()
        self._size = 0

    def add(self, exchange: Exchange) -> None:
        self.counts[kind_of(exchange.question)][exchange.status] += 1
        key = _key(exchange.question)
        self._forget(key)
        self._exchanges[key] = exchange
        self._size += exchange.size + _OVERHEAD
        while self._size > limits.MAX_LOGGED_ITEMS and len(self._exchanges) > 1:
            self._forget(next(iter(self._exchanges)))

    def find(self, question: Message) -> Exchange | None:
        """The latest exchange about this question, unless it is too old to be kept."""
        return self._exchanges.get(_key(question))

    def forget_answers(self) -> None:
        self._exchanges.clear()
        self._size = 0

    def count(self, variant: str, op: str, status: RequestStatus) -> int:
        return self.counts.get(RequestKind(variant, op), Counter())[status]

    @property
    def failures(self) -> int:
        """How many requests ended in an error, a crash or a time-out."""
        return sum(c.total() - c["answered"] - c["declined"] for c in self.counts.values())

    def _forget(self, key: str) -> None:
        if exchange := self._exchanges.pop(key, None):
            self._size -= exchange.size + _OVERHEAD


def _key(question: Message) -> str:
    return json.dumps(question)
