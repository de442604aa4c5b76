"""Building requests, and validating replies."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from dicechess import DiceChessError

from .._model import EngineError, first_error
from .._variants import DEFAULT_VARIANT, VARIANTS
from . import limits

Message = dict[str, Any]

PROTOCOL_SCHEMA = Path(__file__).with_name("protocol.schema.json")

_ANSWER_KEYS = {"apply": "dfen", "best": "turn"}  # other answers are under the op's own name
_LONE_PAWN = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1"
_ABOUT_THE_PAWN = {"turn": ["a2a3"], "depth": 1, "moves": []}


class RequestKind(NamedTuple):
    """An op of one game. An engine may support each kind or not."""

    variant: str
    op: str

    def __str__(self) -> str:
        game = VARIANTS[self.variant]
        title = game.title if game.has_dice else game.title.lower()
        return f'"{self.op}"' if game.is_default else f'"{self.op}" in {title}'


def kind_of(question: Message) -> RequestKind:
    return RequestKind(question.get("variant", DEFAULT_VARIANT), question["op"])


def position_fields(dfen: str, variant: str) -> Message:
    """The part of a request that says which position of which game it is about."""
    return {"dfen": dfen} | ({} if variant == DEFAULT_VARIANT else {"variant": variant})


def simplest(question: Message) -> Message:
    """The same kind of question about a lone pawn."""
    dice = " P" if VARIANTS[kind_of(question).variant].has_dice else ""
    details = {key: _ABOUT_THE_PAWN.get(key, value) for key, value in question.items()}
    return details | {"dfen": _LONE_PAWN + dice}


def excerpt(value: object) -> str:
    """The start of an engine's text, or of its data as JSON."""
    try:
        text = value if isinstance(value, str) else json.dumps(value, default=repr)
    except RecursionError:
        return "deeply nested data"
    return text if len(text) <= limits.MAX_QUOTED else f"{text[: limits.MAX_QUOTED]}..."


def output_error(cause: str, output: bytes, hint: str = "") -> EngineError:
    """An error that quotes the start of an engine's raw output."""
    text = excerpt(output[: 4 * limits.MAX_QUOTED + 1].decode(errors="backslashreplace").strip())
    return EngineError(f"{cause}: {text}" + (f" ({hint})" if hint else ""), output=text)


@dataclass(frozen=True)
class Reply:
    """A reply, with the request and standard error to show if it is invalid."""

    body: Message
    request: str
    stderr: Callable[[], str] = str

    @property
    def is_unsupported(self) -> bool:
        return self.body.get("unsupported") is True

    @property
    def refusal(self) -> str | None:
        """The text of an ``error`` reply. Go, for one, writes an empty error when there is none."""
        error = self.body.get("error")
        return excerpt(error) if error else None

    def error(self, cause: str) -> EngineError:
        return EngineError(cause, self.request, self.stderr())

    def value(self, op: str) -> Any:
        """The answer. Raises `EngineError` if the reply does not fit the op's schema."""
        key = _ANSWER_KEYS.get(op, op)
        if self.refusal is not None:
            raise self.error(f"the engine replied with an error: {self.refusal}")
        if not (error := first_error(self.body, PROTOCOL_SCHEMA, f"{op}Reply")):
            return self.body[key]
        cause = f'the reply\'s "{error.place}" {error.message}'
        if key not in self.body:
            cause += f": {excerpt(self.body)}"
        if op == "apply" and "error" in self.body:
            cause += " (an empty error is no error: to refuse a turn, give a reason)"
        raise self.error(cause)

    def listed(self, op: str, normalise: Callable[[Any], str]) -> dict[str, None]:
        """The entries of a list in normal form, in order. A duplicate is an error."""
        entries: dict[str, None] = {}
        for entry in self.value(op):
            text = self.normalised(op, normalise, entry)
            if text in entries:
                raise self.error(f'the reply\'s "{op}" has a duplicate: {text or "the pass"}')
            entries[text] = None
        return entries

    def normalised(self, key: str, normalise: Callable[[Any], str], entry: object) -> str:
        try:
            return normalise(entry)
        except DiceChessError as error:
            raise self.error(f'bad entry in the reply\'s "{key}": {error}') from None
