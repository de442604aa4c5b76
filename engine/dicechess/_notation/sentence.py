"""Sentences that keep their moves as data, so that a page can show them in any notation."""

from typing import NamedTuple, Self


class Moves(NamedTuple):
    """Some moves in UCI, and those of the same turn that come before them."""

    uci: str
    after: str = ""


class Sentence(str):
    """Text with its moves in UCI. ``parts`` holds the words and the `Moves` separately."""

    parts: tuple[str | Moves, ...]

    def __new__(cls, *parts: str | Moves) -> Self:
        text = ""
        flat: tuple[str | Moves, ...] = ()
        for part in parts:
            text += part.uci if isinstance(part, Moves) else part
            flat += parts_of(part)
        sentence = super().__new__(cls, text)
        sentence.parts = flat
        return sentence


def parts_of(text: str | Moves) -> tuple[str | Moves, ...]:
    """Plain text is one part, with no moves."""
    return text.parts if isinstance(text, Sentence) else (text,)
