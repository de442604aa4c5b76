"""What reading one object turned up, before the file and line are known."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dicechess import DiceChessError

from .field_names import SCENARIO_FIELDS, meant_field

Where = tuple[str | int, ...]  # keys and indexes that lead from the object to a value


class Finding(NamedTuple):
    where: Where
    cause: str
    hint: str | None = None


@dataclass
class Findings:
    errors: list[Finding] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def error(self, where: Where, cause: str, hint: str | None = None) -> None:
        self.errors.append(Finding(where, cause, hint))

    def refused(self, where: Where, error: DiceChessError) -> None:
        self.error(where, error.cause, error.hint)

    def about(self, *names: str) -> bool:
        """Whether one of these fields has an error already, which a second would only echo."""
        written = (str(error.where[0]) for error in self.errors if error.where)
        return any((meant_field(name, SCENARIO_FIELDS) or name) in names for name in written)
