"""A known fault, and the table of them all."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from dicechess import dfen_fields

from ..rules import RULES
from .choices import ONLY_CHOSEN, ONLY_FORBID_PASSES
from .known import BOOKKEEPING, IN_FIRST_MOVES, ONE_SIDED, ONLY_LATER


@dataclass(frozen=True)
class Fault:
    """One way to get a rule wrong, or to change it on purpose.

    Attributes:
        name: Its switch in the plain rules.
        sentence: What an engine with it does, as a clause: no capital, no full stop.
        rule: The id of the rule that it breaks.
        shows_in_first_moves: Whether it changes the legal first moves of any position, in the game
            of its example.
        sides: Those that it can affect as the side to move: ``white``, ``black`` or both.
        bookkeeping: The field that it gets wrong, if that is all it does: ``clock``,
            ``move-number``, ``unusable-targets`` or ``side-after-win``. None for a fault of play.
    """

    name: str
    sentence: str
    rule: str
    shows_in_first_moves: bool
    sides: tuple[str, ...]
    bookkeeping: str | None = None

    @property
    def is_bookkeeping(self) -> bool:
        return self.bookkeeping is not None

    @property
    def chess960(self) -> bool:
        """Whether it shows only in games from Chess960 layouts."""
        return self.rule == "chess960"

    @property
    def variant(self) -> str:
        """The game of its example."""
        return "dice960" if self.chess960 else "dice"


FAULTS: Mapping[str, Fault] = {
    name: Fault(
        name,
        sentence,
        rule,
        shows_in_first_moves=table is IN_FIRST_MOVES,
        sides=(ONE_SIDED[name],) if name in ONE_SIDED else ("white", "black"),
        bookkeeping=BOOKKEEPING.get(name),
    )
    for rule in RULES
    for table in (IN_FIRST_MOVES, ONLY_LATER)
    for name, sentence in table.get(rule, {}).items()
}

# All that house rules may declare, in the order of the rules.
DIFFERENCES: Mapping[str, Fault] = {
    fault.name: fault
    for rule in RULES
    for fault in (
        *(fault for fault in FAULTS.values() if fault.rule == rule),
        *(
            Fault(name, sentence, rule, name not in ONLY_FORBID_PASSES, ("white", "black"))
            for name, sentence in ONLY_CHOSEN.get(rule, {}).items()
        ),
    )
}


def nearest_fault(name: str) -> str:
    """The name of the fault that is spelt most like this one."""
    return get_close_matches(name.lower()[:100], FAULTS, n=1, cutoff=0)[0]


def side_to_move(dfen: str) -> str:
    """``white`` or ``black``."""
    return "white" if dfen_fields(dfen).side == "w" else "black"
