"""Errors and warnings about one JSON object, before its file and line are known."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dicechess import DiceChessError

JsonPath = tuple[str | int, ...]  # keys and indexes that lead from the object to a value


class FieldError(NamedTuple):
    where: JsonPath
    cause: str
    hint: str | None = None

    @property
    def place(self) -> str:
        """``where`` as text, such as ``reviews[0].by``."""
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.where)
        return "".join(steps).removeprefix(".")

    @property
    def message(self) -> str:
        """The cause and the hint, to follow the place in a sentence."""
        return f"{self.cause} ({self.hint})" if self.hint else self.cause


@dataclass
class ValidationLog:
    errors: list[FieldError] = field(default_factory=list)
    unchecked: list[FieldError] = field(default_factory=list)  # read on, but fail the run
    warnings: list[str] = field(default_factory=list)

    def error(self, where: JsonPath, cause: str, hint: str | None = None) -> None:
        self.errors.append(FieldError(where, cause, hint))

    def add_exception(self, where: JsonPath, error: DiceChessError) -> None:
        self.error(where, error.cause, error.hint)

    def has_error_in(self, *names: str) -> bool:
        return any(error.where[0] in names for error in self.errors if error.where)
