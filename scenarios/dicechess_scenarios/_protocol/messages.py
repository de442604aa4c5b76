"""One request or reply: what it must look like, and how a report speaks of it."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dicechess import DiceChessError

from .._model import EngineError, first_error
from .._variants import DEFAULT_VARIANT, VARIANTS
from . import limits

Message = dict[str, Any]

PROTOCOL_SCHEMA = Path(__file__).with_name("protocol.schema.json")

_ANSWER_KEYS = {"apply": "dfen", "best": "turn"}  # other answers are under the op's own name
_LONE_PAWN = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1"
_ABOUT_THE_PAWN = {"turn": ["a2a3"], "depth": 1}


def subject(dfen: str, variant: str) -> Message:
    """The part of a request that says which position of which game it is about."""
    return {"dfen": dfen} | ({} if variant == DEFAULT_VARIANT else {"variant": variant})


def simplest(question: Message) -> Message:
    """The same kind of question about a lone pawn. A perft has no dice, so any game can count."""
    game = VARIANTS[question.get("variant", DEFAULT_VARIANT)]
    dice = " P" if game.has_dice and question["op"] != "perft" else ""
    details = {key: _ABOUT_THE_PAWN.get(key, value) for key, value in question.items()}
    return details | {"dfen": _LONE_PAWN + dice}


def unanswered(question: Message) -> str:
    """Why a question was skipped."""
    game = VARIANTS[question.get("variant", DEFAULT_VARIANT)]
    where = "" if game.is_default else f" in {game.title if game.has_dice else game.title.lower()}"
    return f'the engine does not answer "{question["op"]}"{where}'


def excerpt(value: object) -> str:
    """The start of an engine's text, or of its data as JSON."""
    try:
        text = value if isinstance(value, str) else json.dumps(value, default=repr)
    except RecursionError:
        return "deeply nested data"
    return text if len(text) <= limits.MAX_QUOTED else f"{text[: limits.MAX_QUOTED]}..."


@dataclass(frozen=True)
class Reply:
    """A reply, with what a report needs if it turns out to be of no use."""

    body: Message
    request: str
    stderr: str = ""

    @property
    def is_unsupported(self) -> bool:
        return self.body.get("unsupported") is True

    @property
    def refusal(self) -> str | None:
        """The text of an ``error`` reply. Go, for one, writes an empty error when there is none."""
        error = self.body.get("error")
        return excerpt(error) if error else None

    def fault(self, cause: str) -> EngineError:
        return EngineError(cause, self.request, self.stderr)

    def value(self, op: str) -> Any:
        """The answer, once the reply fits the op's schema."""
        key = _ANSWER_KEYS.get(op, op)
        if self.refusal is not None:
            raise self.fault(f"the engine replied with an error: {self.refusal}")
        if not (error := first_error(self.body, PROTOCOL_SCHEMA, f"{op}Reply")):
            return self.body[key]
        cause = f'the reply\'s "{error.place}" {error.message}'
        if key not in self.body:
            cause += f": {excerpt(self.body)}"
        if op == "apply" and "error" in self.body:
            cause += " (an empty error is no error: to refuse a turn, give a reason)"
        raise self.fault(cause)

    def listed(self, op: str, spell: Callable[[Any], str]) -> dict[str, None]:
        """The entries of a list in normal form, in order. One that comes twice is a fault."""
        entries: dict[str, None] = {}
        for entry in self.value(op):
            text = self.spelt(op, spell, entry)
            if text in entries:
                raise self.fault(f'the reply\'s "{op}" has a duplicate: {text or "the pass"}')
            entries[text] = None
        return entries

    def spelt(self, key: str, spell: Callable[[Any], str], entry: object) -> str:
        try:
            return spell(entry)
        except DiceChessError as error:
            raise self.fault(f'bad entry in the reply\'s "{key}": {error}') from None
