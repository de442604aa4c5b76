"""A team's declared differences from the standard rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from .._checking import BOOKKEEPING
from .._faults import FAULTS, Fault, PlainAnswers, plain_answers
from .._variants import DEFAULT_VARIANT

# The micro-moves that the plain rules may play for one answer: a few seconds.
MAX_DERIVING_STEPS = 200_000


@dataclass(frozen=True)
class HouseRules:
    """The standard rules, with some differences.

    Attributes:
        title: What the team calls them. It is user input, so escape it.
        differences: The names of the faults that the team has on purpose.
        ignore: The kinds of bookkeeping that are left out when results are compared.
    """

    title: str = ""
    differences: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()

    @classmethod
    def from_faults(cls, names: Iterable[str], title: str = "", ignore: Iterable[str] = ()) -> Self:
        """Each name once, in the order of the rules."""
        named, ignored = set(names), set(ignore)
        return cls(
            title,
            tuple(name for name in FAULTS if name in named),
            tuple(kind for kind in BOOKKEEPING if kind in ignored),
        )

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(FAULTS[name] for name in self.differences)

    def answers(self, dfen: str, variant: str = DEFAULT_VARIANT) -> PlainAnswers:
        """Answers under these rules, which raise `TooLargeError` past `MAX_DERIVING_STEPS`."""
        return plain_answers(dfen, variant, self.differences, MAX_DERIVING_STEPS)

    def to_dict(self) -> dict[str, object]:
        return {
            "title": self.title,
            "differences": list(self.differences),
            "ignore": list(self.ignore),
        }
