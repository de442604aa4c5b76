"""A value from the file, with a way to find its line number."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Keys = tuple[str | int, ...]


@dataclass(slots=True)
class Item:
    value: Any
    locate: Callable[[Keys], int | None]
    keys: Keys = ()

    @classmethod
    def on_line(cls, value: Any, line: int) -> Item:
        return cls(value, lambda _: line)

    def __getitem__(self, key: str | int) -> Item:
        return Item(self.value[key], self.locate, (*self.keys, key))

    def with_value(self, value: Any) -> Item:
        return Item(value, self.locate, self.keys)

    def empty(self) -> Item:
        """An object without fields, in this item's place."""
        return self.with_value({})

    def children(self) -> list[Item]:
        """A list's items or an object's values. Numbers as keys give the order."""
        if isinstance(self.value, list):
            return [self[index] for index in range(len(self.value))]
        if all(key.isdecimal() for key in self.value):
            return [self[key] for key in sorted(self.value, key=lambda key: (len(key), key))]
        return [self[key] for key in self.value]

    def line(self) -> int | None:
        return self.locate(self.keys)

    @property
    def name(self) -> str:
        """The field that holds the value, as the file spells it."""
        return next((key for key in reversed(self.keys) if isinstance(key, str)), "")

    @property
    def is_blank(self) -> bool:
        value = self.value
        return not value.strip() if isinstance(value, str) else value is None or value == []
