"""A team's declared differences from the standard rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from .._checking import BOOKKEEPING
from .._faults import DIFFERENCES, FEWER_DICE, Fault, PlainAnswers, rolls_of
from .._variants import DEFAULT_VARIANT
from .referee import Referee

# The micro-moves that the plain rules may play for one answer: a few seconds.
MAX_DERIVING_STEPS = 200_000
STANDARD_DICE = 3
IMPOSSIBLE_POSITIONS = "impossible-positions"  # in a file, it stands with the ignored bookkeeping


@dataclass(frozen=True)
class HouseRules:
    """The standard rules, with some differences.

    Attributes:
        title: What the team calls them. It is user input, so escape it.
        differences: The names of the rules that the team has in place of ours.
        ignore: The kinds of bookkeeping that are left out when results are compared.
        dice: How many a turn rolls.
        ignores_impossible: Whether an engine is spared the positions that the game cannot reach.
    """

    title: str = ""
    differences: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    dice: int = STANDARD_DICE
    ignores_impossible: bool = False

    @classmethod
    def from_faults(cls, names: Iterable[str], title: str = "", ignore: Iterable[str] = ()) -> Self:
        """Each name once, in the order of the rules."""
        named, ignored = set(names), set(ignore)
        return cls(
            title,
            tuple(name for name in DIFFERENCES if name in named),
            tuple(kind for kind in BOOKKEEPING if kind in ignored),
            ignores_impossible=IMPOSSIBLE_POSITIONS in ignored,
        )

    @property
    def name(self) -> str:
        """What pages and reports call the game."""
        return self.title or "Dice Chess with house rules"

    @property
    def faults(self) -> tuple[Fault, ...]:
        return tuple(DIFFERENCES[name] for name in self.differences)

    @property
    def switches(self) -> frozenset[str]:
        """What makes the plain rules play this game."""
        fewer = [FEWER_DICE[self.dice]] if self.dice in FEWER_DICE else []
        return frozenset([*self.differences, *fewer])

    @property
    def changes_play(self) -> bool:
        """Whether any answer can differ from the standard one."""
        return bool(self.switches)

    @property
    def changed_rules(self) -> set[str]:
        """The ids of the rules that the game does not play as we do."""
        changed = {fault.rule for fault in self.faults if not fault.is_bookkeeping}
        if self.dice != STANDARD_DICE:
            changed.add("dice")
        if "one-move-a-turn" in self.differences:
            changed |= {"maximum", "whole-turn"}
        return changed

    @property
    def has_outcomes(self) -> bool:
        return "checkmate-and-stalemate" in self.differences

    @property
    def rolls(self) -> Mapping[tuple[int, ...], int]:
        """Each distinct roll, and how many throws of the dice give it."""
        return rolls_of(self.dice)

    @property
    def ignored(self) -> tuple[str, ...]:
        """All that a file lists under ``ignore``."""
        return self.ignore + (IMPOSSIBLE_POSITIONS,) * self.ignores_impossible

    def answers(
        self, dfen: str, variant: str = DEFAULT_VARIANT, max_steps: int | None = None
    ) -> PlainAnswers:
        """Answers under these rules, which raise `TooLargeError` past the work limit."""
        return Referee(dfen, variant, self.switches, max_steps or MAX_DERIVING_STEPS)

    def to_dict(self) -> dict[str, object]:
        return {
            "title": self.title,
            **({} if self.dice == STANDARD_DICE else {"dice": self.dice}),
            "differences": list(self.differences),
            "ignore": list(self.ignored),
        }
